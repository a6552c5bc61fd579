# Uses 10^9 as infinity.
import heapq
import sys

INF = int(1e9)
n, m, s = map(int, sys.stdin.readline().split())
graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, c = map(int, sys.stdin.readline().split())
    graph[a].append((b, c))
dist = [INF] * (n + 1)
dist[s] = 0
heap = [(0, s)]
while heap:
    d, u = heapq.heappop(heap)
    if d > dist[u]:
        continue
    for v, w in graph[u]:
        if d + w < dist[v]:
            dist[v] = d + w
            heapq.heappush(heap, (d + w, v))
for d in dist[1:]:
    print(-1 if d == INF else d)
