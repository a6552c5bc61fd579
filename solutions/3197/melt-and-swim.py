# Two searches that resume each day: the ice melts by a layer, and one swan swims on.
import sys

WATER, ICE, SWAN, SEEN = ".", "X", "L", "#"


def days_to_meet(lake: list[str], width: int) -> int:
    first = lake.index(SWAN)
    second = lake.index(SWAN, first + 1)
    lake[first], lake[second] = SEEN, WATER
    swimming = [first]
    melted = [cell for cell, symbol in enumerate(lake) if symbol == WATER]
    days = 0
    while True:
        blocked: list[int] = []
        for cell in swimming:  # The list grows as it is read, like a queue.
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if lake[near] != SEEN:
                    (blocked if lake[near] == ICE else swimming).append(near)
                    lake[near] = SEEN
        if lake[second] == SEEN:
            return days

        swimming = blocked  # The ice that stopped the swan is water by tomorrow.
        shore, melted = melted, []
        for cell in shore:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if lake[near] == ICE:
                    lake[near] = WATER
                    melted.append(near)
        days += 1


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    width = int(cols) + 1
    # Negative indices wrap around, so the last row of padding also lies above the lake.
    print(days_to_meet(list(SEEN.join(rows) + SEEN * (width + 1)), width))


main()
