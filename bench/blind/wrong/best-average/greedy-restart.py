# Keeps one run, and restarts it whenever the last K readings average more.
from itertools import accumulate

n, k = map(int, input().split())
s = [0.0, *accumulate(map(float, input().split()))]
start = 0
best = s[k] / k
for end in range(k, n + 1):
    longer = (s[end] - s[start]) / (end - start)
    fresh = (s[end] - s[end - k]) / k
    if fresh < longer:
        best = max(best, longer)
    else:
        start = end - k
        best = max(best, fresh)
print(f"{best:.9f}")
