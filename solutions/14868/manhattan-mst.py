# Manhattan minimum spanning tree: its longest edge, of length d, closes in year d // 2.
import sys
from bisect import bisect_right
from collections.abc import Iterator

Point = tuple[int, int]
Edge = tuple[int, int, int]  # The length and the two ends.


def octant_edges(points: list[Point]) -> Iterator[Edge]:
    """Link each point to its nearest one in the octant 0 <= dy <= dx."""
    sums = [x + y for x, y in points]
    # The points still without a link, sorted by y; their x - y falls as y rises.
    waiting: list[int] = []
    heights: list[int] = []
    for i in sorted(range(len(points)), key=sums.__getitem__):
        x, y = points[i]
        low = high = bisect_right(heights, y)
        while low > 0:
            j = waiting[low - 1]
            if y - points[j][1] > x - points[j][0]:
                break
            yield sums[i] - sums[j], i, j
            low -= 1
        waiting[low:high] = [i]
        heights[low:high] = [y]


def main() -> None:
    _, count, *values = map(int, sys.stdin.read().split())
    points = list(zip(values[::2], values[1::2], strict=True))
    edges: list[Edge] = []
    for side in (points, [(-x, y) for x, y in points]):
        edges += octant_edges(side)
        edges += octant_edges([(y, x) for x, y in side])
    edges.sort(key=lambda edge: edge[0])

    parent = list(range(count))

    def root(x: int) -> int:
        while parent[x] != x:
            parent[x] = parent[parent[x]]
            x = parent[x]
        return x

    longest = 0
    for length, i, j in edges:
        a, b = root(i), root(j)
        if a != b:
            parent[a] = b
            longest = length
    print(longest // 2)


main()
