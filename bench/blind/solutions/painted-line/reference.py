import sys


def main() -> None:
    _, *ends = map(int, sys.stdin.buffer.read().split())
    pieces = length = 0
    reach = -(10**9) - 1
    for left, right in sorted(zip(ends[::2], ends[1::2])):
        if left > reach:
            pieces += 1
            reach = left
        if right > reach:
            length += right - reach
            reach = right
    print(pieces, length)


main()
