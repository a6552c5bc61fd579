# Two frontiers race for the open cells, and each minute the fire claims its share first.
import sys

OUTSIDE = " "


def escape_time(maze: list[str], width: int) -> int | None:
    def spread(frontier: list[int]) -> list[int]:
        claimed = []
        for cell in frontier:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if maze[near] == ".":
                    maze[near] = "#"
                    claimed.append(near)
        return claimed

    steps = (-width, -1, 1, width)
    outside = [cell for cell, symbol in enumerate(maze) if symbol == OUTSIDE]
    exits = {(cell + step) % len(maze) for cell in outside for step in steps}
    fire = [cell for cell, symbol in enumerate(maze) if symbol == "F"]
    runner = [maze.index("J")]
    minutes = 1
    while runner:
        if not exits.isdisjoint(runner):
            return minutes
        fire = spread(fire)
        runner = spread(runner)
        minutes += 1
    return None


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    width = int(cols) + 1
    # Negative indices wrap around, so the last row of padding also lies above the maze.
    maze = list(OUTSIDE.join(rows) + OUTSIDE * (width + 1))
    print(escape_time(maze, width) or "IMPOSSIBLE")


main()
