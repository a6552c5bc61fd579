# Looks for a sum above S rather than at least S.
from bisect import bisect

n, s = map(int, input().split())
prefix = [0]
for x in map(int, input().split()):
    prefix.append(prefix[-1] + x)
answer = 0
for i in range(n):
    j = bisect(prefix, prefix[i] + s)
    if j <= n and (answer == 0 or j - i < answer):
        answer = j - i
print(answer)
