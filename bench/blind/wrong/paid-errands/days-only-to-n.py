# Walks back from day N, and so loses errands whose last day is later.
import heapq
import sys
from collections import defaultdict

n = int(sys.stdin.readline())
by_day: dict[int, list[int]] = defaultdict(list)
for _ in range(n):
    d, p = map(int, sys.stdin.readline().split())
    by_day[d].append(p)
heap: list[int] = []
earned = 0
for day in range(n, 0, -1):
    for p in by_day[day]:
        heapq.heappush(heap, -p)
    if heap:
        earned -= heapq.heappop(heap)
print(earned)
