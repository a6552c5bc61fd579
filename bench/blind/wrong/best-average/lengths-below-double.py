# Tries every length from K to 2K - 1, which is quadratic for a large K.
n, k = map(int, input().split())
prefix = [0.0]
for x in map(float, input().split()):
    prefix.append(prefix[-1] + x)
best = -1000.0
for length in range(k, min(2 * k, n + 1)):
    for i in range(n - length + 1):
        best = max(best, (prefix[i + length] - prefix[i]) / length)
print(f"{best:.9f}")
