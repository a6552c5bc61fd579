# Keeps successors in a set but counts a repeated rule twice in the in-degree.
import sys

for _ in range(int(sys.stdin.readline())):
    n, m = map(int, sys.stdin.readline().split())
    cost = [0] + list(map(int, sys.stdin.readline().split()))
    after: list[set[int]] = [set() for _ in range(n + 1)]
    degree = [0] * (n + 1)
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        after[a].add(b)
        degree[b] += 1
    queue = [i for i in range(1, n + 1) if degree[i] == 0]
    end = cost[:]
    for u in queue:
        for v in after[u]:
            end[v] = max(end[v], end[u] + cost[v])
            degree[v] -= 1
            if degree[v] == 0:
                queue.append(v)
    print(max(end))
