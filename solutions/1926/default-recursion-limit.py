# Wrong: recurses once a cell, and Python stops at a depth of 1,000.
# Caught by the case `all-painted`.

rows, columns = map(int, input().split())
painted = [[token == "1" for token in input().split()] for _ in range(rows)]


def erase(row: int, column: int) -> int:
    if not (0 <= row < rows and 0 <= column < columns and painted[row][column]):
        return 0
    painted[row][column] = False
    vertical = erase(row - 1, column) + erase(row + 1, column)
    return 1 + vertical + erase(row, column - 1) + erase(row, column + 1)


areas = [erase(r, c) for r in range(rows) for c in range(columns) if painted[r][c]]
print(len(areas))
print(max(areas, default=0))
