# Raises the rank by one after a tie, rather than by the size of the tie.
from collections import defaultdict

groups: dict[tuple[int, int], list[str]] = defaultdict(list)
for _ in range(int(input())):
    name, p, q = input().split()
    groups[-int(p), int(q)].append(name)
for rank, key in enumerate(sorted(groups), 1):
    for name in sorted(groups[key]):
        print(rank, name)
