# Bitset BFS: bit x of one big integer stands for password x, and shifts flip its digits.
BITS = 20


def with_digit_clear(digit: int) -> int:
    """The set of all passwords that have a 0 in the binary place worth `digit`."""
    return int(("0" * digit + "1" * digit) * (2**BITS // (2 * digit)), 2)


def main() -> None:
    largest = int(input())
    input()
    tried = set(map(int, input().split()))
    reached = int("".join("01"[x in tried] for x in range(largest, -1, -1)), 2)
    candidates = (1 << (largest + 1)) - 1
    masks = {1 << bit: with_digit_clear(1 << bit) for bit in range(BITS)}

    safety = 0
    while candidates & ~reached:
        before = reached
        for digit, clear in masks.items():
            reached |= (before & clear) << digit | (before >> digit) & clear
        safety += 1
    print(safety)


main()
