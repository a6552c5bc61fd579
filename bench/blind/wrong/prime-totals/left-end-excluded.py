# Subtracts the prefix up to A rather than up to A - 1.
import sys
from itertools import accumulate

values = list(range(1000001))
values[1] = 0
for i in range(2, 1001):
    if values[i]:
        values[i * i :: i] = [0] * len(range(i * i, 1000001, i))
prefix = list(accumulate(values))
for _ in range(int(sys.stdin.readline())):
    a, b = map(int, sys.stdin.readline().split())
    print(prefix[b] - prefix[a])
