from collections import deque
from itertools import accumulate


def main() -> None:
    n, k = map(int, input().split())
    prefix = list(accumulate((int(t.replace(".", "")) for t in input().split()), initial=0))

    def no_steeper(a: int, b: int, c: int) -> bool:
        """Whether the slope from a to b is at most that from b to c."""
        return (prefix[b] - prefix[a]) * (c - b) <= (prefix[c] - prefix[b]) * (b - a)

    hull: deque[int] = deque()
    best = float("-inf")
    for end in range(k, n + 1):
        while len(hull) > 1 and not no_steeper(hull[-2], hull[-1], end - k):
            hull.pop()
        hull.append(end - k)
        while len(hull) > 1 and no_steeper(hull[0], hull[1], end):
            hull.popleft()
        best = max(best, (prefix[end] - prefix[hull[0]]) / (end - hull[0]))
    print(f"{best / 100:.9f}")


main()
