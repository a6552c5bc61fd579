# Level-by-level BFS with two frontiers: walkers who can still break a wall, and the rest.
import sys

# An open cell is FRESH, then SPENT once seen without the break in hand, then DONE.
FRESH, WALL, SPENT, DONE = "0", "1", "s", "#"


def shortest_path(grid: list[str], width: int, goal: int) -> int:
    grid[0] = DONE
    able: list[int] = [0]
    unable: list[int] = []
    length = 1
    while able or unable:
        if grid[goal] != FRESH:
            return length
        next_able: list[int] = []
        next_unable: list[int] = []
        for cell in able:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if grid[near] != DONE:
                    (next_unable if grid[near] == WALL else next_able).append(near)
                    grid[near] = DONE
        for cell in unable:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if grid[near] == FRESH:
                    grid[near] = SPENT
                    next_unable.append(near)
        able, unable = next_able, next_unable
        length += 1
    return -1


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    width = int(cols) + 1
    cells = DONE.join(rows)
    # Negative indices wrap around, so the last row of padding also lies above the map.
    print(shortest_path(list(cells + DONE * (width + 1)), width, len(cells) - 1))


main()
