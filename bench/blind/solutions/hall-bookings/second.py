import sys


def main() -> None:
    _, *times = map(int, sys.stdin.read().split())
    limit, accepted = 10**9, 0
    for start, end in sorted(zip(times[::2], times[1::2]), reverse=True):
        if end <= limit:
            limit = start
            accepted += 1
    print(accepted)


main()
