# Finds roots by recursion under the default limit, with no union by size.
import sys

n, q = map(int, sys.stdin.readline().split())
parent = list(range(n + 1))
size = [1] * (n + 1)


def find(x: int) -> int:
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


for _ in range(q):
    op, *args = map(int, sys.stdin.readline().split())
    if op == 1:
        low, high = sorted(map(find, args))
        if low != high:
            parent[high] = low
            size[low] += size[high]
    elif op == 2:
        print("YES" if find(args[0]) == find(args[1]) else "NO")
    else:
        print(size[find(args[0])])
