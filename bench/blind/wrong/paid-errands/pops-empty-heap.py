# Takes an errand on every day, even when none is left for that day.
import sys
from heapq import heappop, heappush

n = int(sys.stdin.readline())
errands = sorted(tuple(map(int, sys.stdin.readline().split())) for _ in range(n))
available: list[int] = []
answer = 0
for day in range(errands[-1][0], 0, -1):
    while errands and errands[-1][0] >= day:
        heappush(available, -errands.pop()[1])
    answer += -heappop(available)
print(answer)
