# One BFS queue for fire and runner alike: the fires are queued first, so they win ties.
from collections import deque

OUTSIDE = " "


def escape_time(rows: list[str]) -> int | None:
    width = len(rows[0]) + 1
    # Negative indices wrap around, so the last row of padding also lies above the map.
    grid = list(OUTSIDE.join(rows) + OUTSIDE * (width + 1))
    queue = deque(cell for cell, symbol in enumerate(grid) if symbol == "*")
    queue.append(grid.index("@"))
    seconds = 0
    while queue:
        seconds += 1
        for _ in range(len(queue)):
            cell = queue.popleft()
            mover = grid[cell]
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if grid[near] == ".":
                    grid[near] = mover
                    queue.append(near)
                elif grid[near] == OUTSIDE and mover == "@":
                    return seconds
    return None


def main() -> None:
    for _ in range(int(input())):
        _, height = map(int, input().split())
        print(escape_time([input() for _ in range(height)]) or "IMPOSSIBLE")


main()
