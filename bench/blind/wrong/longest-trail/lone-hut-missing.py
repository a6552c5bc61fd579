# Builds the graph from the paths alone, so a lone hut is not in it.
import sys

graph: dict[int, dict[int, int]] = {}
for _ in range(int(sys.stdin.readline()) - 1):
    u, v, w = map(int, sys.stdin.readline().split())
    graph.setdefault(u, {})[v] = w
    graph.setdefault(v, {})[u] = w
start, longest = 1, 0
for _ in range(2):
    stack = [(start, 0, 0)]
    while stack:
        node, parent, dist = stack.pop()
        if dist > longest:
            start, longest = node, dist
        for other, w in graph[node].items():
            if other != parent:
                stack.append((other, node, dist + w))
print(longest)
