# Tries every range, which takes quadratic time.
n = int(input())
a = list(map(int, input().split()))
best = max(a)
for i in range(n):
    total = lowest = a[i]
    for j in range(i + 1, n):
        total += a[j]
        lowest = min(lowest, a[j])
        best = max(best, total, total - lowest)
print(best)
