# Bitset BFS: the maze is one big integer, and four shifts advance the whole frontier.
import sys


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    width = int(cols) + 1  # A wall between rows keeps shifts from wrapping around.
    unseen = int("0".join(rows), 2)
    frontier = 1  # The lowest bit is the exit; the search runs back to the entrance.
    entrance = 1 << (unseen.bit_length() - 1)
    length = 1
    while not frontier & entrance:
        unseen ^= frontier
        around = frontier << 1 | frontier >> 1 | frontier << width | frontier >> width
        frontier = around & unseen
        length += 1
    print(length)


main()
