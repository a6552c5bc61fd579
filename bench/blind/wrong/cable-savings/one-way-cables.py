# Stores each cable in one direction only.
import heapq
import sys

n, m = map(int, sys.stdin.readline().split())
graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
total = 0
for _ in range(m):
    u, v, c = map(int, sys.stdin.readline().split())
    graph[u].append((c, v))
    total += c
seen: set[int] = set()
heap = [(0, 1)]
while heap:
    c, u = heapq.heappop(heap)
    if u not in seen:
        seen.add(u)
        total -= c
        for edge in graph[u]:
            heapq.heappush(heap, edge)
print(total if len(seen) == n else -1)
