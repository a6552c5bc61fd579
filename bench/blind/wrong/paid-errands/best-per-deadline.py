# Does only the best errand of each last day.
import sys

best: dict[int, int] = {}
for _ in range(int(sys.stdin.readline())):
    d, p = map(int, sys.stdin.readline().split())
    best[d] = max(best.get(d, 0), p)
print(sum(best.values()))
