# Keeps only the last route between two towns.
import sys
from heapq import heappop, heappush

n, m, start = map(int, sys.stdin.readline().split())
routes: list[dict[int, int]] = [{} for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, sys.stdin.readline().split())
    routes[u][v] = w
best: dict[int, int] = {}
queue = [(0, start)]
while queue:
    cost, u = heappop(queue)
    if u in best:
        continue
    best[u] = cost
    for v, w in routes[u].items():
        heappush(queue, (cost + w, v))
for town in range(1, n + 1):
    print(best.get(town, -1))
