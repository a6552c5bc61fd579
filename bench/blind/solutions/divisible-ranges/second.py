from collections import Counter
from itertools import accumulate


def main() -> None:
    _, m = map(int, input().split())
    counts = Counter(s % m for s in accumulate(map(int, input().split()), initial=0))
    print(sum(c * (c - 1) // 2 for c in counts.values()))


main()
