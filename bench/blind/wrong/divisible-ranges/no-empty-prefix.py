# Forgets the ranges that start at the first element.
n, m = map(int, input().split())
counts = [0] * m
total = 0
for x in map(int, input().split()):
    total += x
    counts[total % m] += 1
print(sum(c * (c - 1) // 2 for c in counts))
