# Wrong: counts the water round all 90,000 cells, sea included, in each of hundreds of years.
# Caught by the case `longest-life`.

from copy import deepcopy

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
rows, columns = map(int, input().split())
heights = [list(map(int, input().split())) for _ in range(rows)]


def neighbours(row: int, column: int) -> list[tuple[int, int]]:
    cells = [(row + down, column + right) for down, right in STEPS]
    return [(r, c) for r, c in cells if 0 <= r < rows and 0 <= c < columns]


def count_pieces() -> int:
    left = deepcopy(heights)
    pieces = 0
    for row in range(rows):
        for column in range(columns):
            pieces += left[row][column] > 0
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                if left[r][c] > 0:
                    left[r][c] = 0
                    stack += neighbours(r, c)
    return pieces


years = 0
while (pieces := count_pieces()) == 1:
    before = deepcopy(heights)
    for row in range(rows):
        for column in range(columns):
            water = sum(before[r][c] == 0 for r, c in neighbours(row, column))
            heights[row][column] = max(0, before[row][column] - water)
    years += 1
print(years if pieces else 0)
