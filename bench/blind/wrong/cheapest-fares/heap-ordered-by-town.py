# Puts the town before the fare in heap entries, so towns are settled in the wrong order.
import heapq
import sys

n, m, s = map(int, sys.stdin.readline().split())
buses: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, sys.stdin.readline().split())
    buses[u].append((v, w))
answer = [-1] * (n + 1)
heap = [(s, 0)]
while heap:
    town, fare = heapq.heappop(heap)
    if answer[town] != -1:
        continue
    answer[town] = fare
    for v, w in buses[town]:
        heapq.heappush(heap, (v, fare + w))
print(*answer[1:], sep="\n")
