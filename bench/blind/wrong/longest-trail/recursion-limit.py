# Raises the recursion limit only to 10,000.
import sys

sys.setrecursionlimit(10000)
n = int(sys.stdin.readline())
graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = map(int, sys.stdin.readline().split())
    graph[u].append((v, w))
    graph[v].append((u, w))


def dfs(node: int, parent: int, distance: int) -> tuple[int, int]:
    best = (distance, node)
    for child, weight in graph[node]:
        if child != parent:
            best = max(best, dfs(child, node, distance + weight))
    return best


print(dfs(dfs(1, 0, 0)[1], 0, 0)[0])
