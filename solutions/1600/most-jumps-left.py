# BFS with dominance: come back to a cell only with more jumps left than ever before.
UNSEEN = -1
BLOCKED = 99  # More jumps than anyone has, so no arrival improves on it.


def fewest_actions(best: list[int], width: int, goal: int, jumps: int) -> int:
    steps = [-width, -1, 1, width]
    sides = (-2, -1, 1, 2)
    leaps = [r * width + c for r in sides for c in sides if abs(r) != abs(c)]
    best[0] = jumps
    frontier = {0: jumps}
    actions = 0
    while frontier:
        if goal in frontier:
            return actions
        reached = {}
        for offsets, cost in ((steps, 0), (leaps, 1)):
            for cell, had in frontier.items():
                left = had - cost
                for offset in offsets:
                    if left > best[cell + offset]:
                        best[cell + offset] = reached[cell + offset] = left
        frontier = reached
        actions += 1
    return -1


def main() -> None:
    jumps = int(input())
    cols, rows = map(int, input().split())
    width = cols + 2
    best = []
    for _ in range(rows):
        best += [UNSEEN if word == "0" else BLOCKED for word in input().split()]
        best += [BLOCKED, BLOCKED]
    best += [BLOCKED] * (2 * width)  # Negative indices land here, so it pads both ends.
    print(fewest_actions(best, width, (rows - 1) * width + cols - 1, jumps))


main()
