# Recurses on the amount without raising the recursion limit.
n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]
memo: dict[int, int] = {0: 0}


def fewest(amount: int) -> int:
    if amount not in memo:
        best = 10**9
        for coin in coins:
            if coin <= amount:
                best = min(best, fewest(amount - coin) + 1)
        memo[amount] = best
    return memo[amount]


answer = fewest(k)
print(answer if answer < 10**9 else -1)
