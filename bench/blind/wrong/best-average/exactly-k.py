# Tries only runs of exactly K readings.
n, k = map(int, input().split())
a = list(map(float, input().split()))
window = best = sum(a[:k])
for i in range(k, n):
    window += a[i] - a[i - k]
    best = max(best, window)
print(f"{best / k:.9f}")
