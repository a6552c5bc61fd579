# Reads the cables into a set, so identical cables count once.
import sys

n, m = map(int, sys.stdin.readline().split())
cables: set[tuple[int, int, int]] = set()
for _ in range(m):
    u, v, c = map(int, sys.stdin.readline().split())
    cables.add((c, min(u, v), max(u, v)))
group = list(range(n + 1))


def find(x: int) -> int:
    while group[x] != x:
        group[x] = group[group[x]]
        x = group[x]
    return x


kept: list[int] = []
for c, u, v in sorted(cables):
    a, b = find(u), find(v)
    if a != b:
        group[a] = b
        kept.append(c)
print(sum(cable[0] for cable in cables) - sum(kept) if len(kept) == n - 1 else -1)
