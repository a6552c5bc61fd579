# Takes the last hut of a breadth-first search as the farthest, ignoring lengths.
import sys

n = int(sys.stdin.readline())
adj: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b, c = map(int, sys.stdin.readline().split())
    adj[a].append((b, c))
    adj[b].append((a, c))


def bfs(start: int) -> tuple[int, int]:
    dist = {start: 0}
    order = [start]
    for u in order:
        for v, w in adj[u]:
            if v not in dist:
                dist[v] = dist[u] + w
                order.append(v)
    return order[-1], max(dist.values())


print(bfs(bfs(1)[0])[1])
