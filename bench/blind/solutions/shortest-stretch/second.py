from bisect import bisect_left
from itertools import accumulate


def main() -> None:
    n, wanted = map(int, input().split())
    prefix = list(accumulate(map(int, input().split()), initial=0))
    ends = [bisect_left(prefix, p + wanted) for p in prefix]
    print(min((end - start for start, end in enumerate(ends) if end <= n), default=0))


main()
