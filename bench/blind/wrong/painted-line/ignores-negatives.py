# Starts the painted reach at -1, as if no coordinate were negative.
import sys

n = int(sys.stdin.readline())
lines = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n)]
lines.sort()
last, count, total = -1, 0, 0
for a, b in lines:
    if a > last:
        count += 1
    total += max(0, b - max(a, last))
    last = max(last, b)
print(count, total)
