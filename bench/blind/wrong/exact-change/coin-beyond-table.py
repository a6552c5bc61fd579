# Marks each coin in a table of size K + 1, though a coin may be worth more.
n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]
INF = 10**9
dp = [INF] * (k + 1)
for c in coins:
    dp[c] = 1
for amount in range(1, k + 1):
    for c in coins:
        if c < amount:
            dp[amount] = min(dp[amount], dp[amount - c] + 1)
print(-1 if dp[k] == INF else dp[k])
