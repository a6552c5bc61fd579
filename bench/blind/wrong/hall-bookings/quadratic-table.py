# Finds the best earlier request by scanning all of them.
import sys

n = int(sys.stdin.readline())
a = sorted(tuple(map(int, sys.stdin.readline().split())) for _ in range(n))
dp = [1] * n
for i in range(n):
    for j in range(i):
        if a[j][1] <= a[i][0]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))
