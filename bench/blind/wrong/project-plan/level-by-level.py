# Waits for a whole round of tasks to finish before starting the next.
import sys

for _ in range(int(sys.stdin.readline())):
    n, m = map(int, sys.stdin.readline().split())
    days = list(map(int, sys.stdin.readline().split()))
    graph: list[list[int]] = [[] for _ in range(n)]
    blocked = [0] * n
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        graph[a - 1].append(b - 1)
        blocked[b - 1] += 1
    level = [i for i in range(n) if not blocked[i]]
    total = 0
    while level:
        total += max(days[i] for i in level)
        following: list[int] = []
        for u in level:
            for v in graph[u]:
                blocked[v] -= 1
                if not blocked[v]:
                    following.append(v)
        level = following
    print(total)
