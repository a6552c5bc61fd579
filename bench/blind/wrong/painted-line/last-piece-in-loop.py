# Closes the last piece inside a loop that does not run for one stroke.
import sys

n = int(sys.stdin.readline())
a = sorted(tuple(map(int, sys.stdin.readline().split())) for _ in range(n))
start, end = a[0]
lengths: list[int] = []
for i in range(1, n):
    if a[i][0] > end:
        lengths.append(end - start)
        start, end = a[i]
    else:
        end = max(end, a[i][1])
    if i == n - 1:
        lengths.append(end - start)
print(len(lengths), sum(lengths))
