# Takes the network as connected if every office has a cable.
import sys

n, m = map(int, sys.stdin.readline().split())
edges = [tuple(map(int, sys.stdin.readline().split())) for _ in range(m)]
parent = list(range(n + 1))


def find(x: int) -> int:
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


touched: set[int] = set()
saving = 0
for u, v, c in sorted(edges, key=lambda edge: edge[2]):
    touched.update((u, v))
    if find(u) == find(v):
        saving += c
    else:
        parent[find(u)] = find(v)
print(saving if len(touched) == n else -1)
