# Level-by-level BFS on one flat list, padded so that six offsets are the six moves.
RIPE, UNRIPE, EMPTY = 1, 0, -1


def main() -> None:
    cols, rows, trays = map(int, input().split())
    width = cols + 1
    area = width * (rows + 1)
    box: list[int] = []
    for _ in range(trays):
        for _ in range(rows):
            box += map(int, input().split())
            box.append(EMPTY)
        box += [EMPTY] * width
    box += [EMPTY] * area  # Negative indices land here too, so it pads both ends.

    frontier = [cell for cell, state in enumerate(box) if state == RIPE]
    days = -1
    while frontier:
        days += 1
        ripened = []
        for step in (-area, -width, -1, 1, width, area):
            for cell in frontier:
                near = cell + step
                if box[near] == UNRIPE:
                    box[near] = RIPE
                    ripened.append(near)
        frontier = ripened
    print(-1 if UNRIPE in box else days)


main()
