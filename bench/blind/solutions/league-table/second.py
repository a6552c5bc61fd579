import sys
from bisect import bisect_left


def main() -> None:
    rows = [sys.stdin.readline().split() for _ in range(int(sys.stdin.readline()))]
    players = sorted(((-int(p), int(q)), name) for name, p, q in rows)
    results = [result for result, _ in players]
    print("\n".join(f"{bisect_left(results, result) + 1} {name}" for result, name in players))


main()
