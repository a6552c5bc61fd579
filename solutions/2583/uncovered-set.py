# Plain BFS on the set of uncovered cells, removing each cell as it is found.
from itertools import product


def main() -> None:
    height, width, rectangles = map(int, input().split())
    uncovered = set(product(range(width), range(height)))
    for _ in range(rectangles):
        x1, y1, x2, y2 = map(int, input().split())
        uncovered.difference_update(product(range(x1, x2), range(y1, y2)))

    areas = []
    while uncovered:
        region = [uncovered.pop()]
        for x, y in region:  # The list grows as it is read, so it serves as the queue.
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if near in uncovered:
                    uncovered.remove(near)
                    region.append(near)
        areas.append(len(region))
    print(len(areas))
    print(*sorted(areas))


main()
