# Compares direct parents rather than roots.
import sys

n, q = map(int, sys.stdin.readline().split())
boss = list(range(n + 1))
count = [1] * (n + 1)


def find(x: int) -> int:
    while boss[x] != x:
        x = boss[x]
    return x


for _ in range(q):
    row = list(map(int, sys.stdin.readline().split()))
    if row[0] == 1:
        a, b = find(row[1]), find(row[2])
        if count[a] < count[b]:
            a, b = b, a
        if a != b:
            boss[b] = a
            count[a] += count[b]
    elif row[0] == 2:
        print("YES" if boss[row[1]] == boss[row[2]] else "NO")
    else:
        print(count[find(row[1])])
