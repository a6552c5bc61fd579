# Sieves up to the largest B but stops short of its square root.
import sys

q = int(sys.stdin.readline())
queries = [tuple(map(int, sys.stdin.readline().split())) for _ in range(q)]
top = max(b for _, b in queries)
prime = [False, False] + [True] * (top - 1)
for i in range(2, int(top**0.5)):
    if prime[i]:
        for j in range(i * i, top + 1, i):
            prime[j] = False
total = [0] * (top + 1)
for i in range(2, top + 1):
    total[i] = total[i - 1] + (i if prime[i] else 0)
for a, b in queries:
    print(total[b] - total[a - 1])
