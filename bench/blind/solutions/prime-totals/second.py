import sys
from bisect import bisect_left, bisect_right
from itertools import accumulate, compress

LIMIT = 1_000_000


def main() -> None:
    is_prime = bytearray([0, 0]) + bytearray([1]) * (LIMIT - 1)
    for p in range(2, 1001):
        if is_prime[p]:
            is_prime[p * p :: p] = bytes(len(range(p * p, LIMIT + 1, p)))
    primes = list(compress(range(LIMIT + 1), is_prime))
    totals = list(accumulate(primes, initial=0))
    _, *ends = map(int, sys.stdin.read().split())
    for a, b in zip(ends[::2], ends[1::2]):
        print(totals[bisect_right(primes, b)] - totals[bisect_left(primes, a)])


main()
