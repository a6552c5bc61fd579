import sys


def main() -> None:
    _, wanted, *ribbons = map(int, sys.stdin.read().split())
    good, bad = 0, max(ribbons) + 1
    while bad - good > 1:
        length = (good + bad) // 2
        if sum(r // length for r in ribbons) >= wanted:
            good = length
        else:
            bad = length
    print(good)


main()
