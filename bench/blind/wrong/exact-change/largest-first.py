# Always takes the largest coin that fits.
n, k = map(int, input().split())
coins = sorted((int(input()) for _ in range(n)), reverse=True)
count = 0
for coin in coins:
    count += k // coin
    k %= coin
print(count if k == 0 else -1)
