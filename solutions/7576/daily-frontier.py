# Level-by-level BFS on a flat, padded box: one list holds each day's new tomatoes.
RIPE, UNRIPE, EMPTY = 1, 0, -1


def main() -> None:
    cols, rows = map(int, input().split())
    width = cols + 1
    box: list[int] = []
    for _ in range(rows):
        box += map(int, input().split())
        box.append(EMPTY)
    box += [EMPTY] * width  # Negative indices land here too, so it pads both ends.

    frontier = [cell for cell, state in enumerate(box) if state == RIPE]
    days = -1
    while frontier:
        days += 1
        ripened = []
        for cell in frontier:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if box[near] == UNRIPE:
                    box[near] = RIPE
                    ripened.append(near)
        frontier = ripened
    print(-1 if UNRIPE in box else days)


main()
