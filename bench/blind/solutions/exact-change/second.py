def main() -> None:
    n, k = map(int, input().split())
    coins = {int(input()) for _ in range(n)}
    owed = 1 << k  # Bit i is set if i can be left to pay.
    used = 0
    while owed and not owed & 1:
        following = 0
        for coin in coins:
            following |= owed >> coin
        owed = following
        used += 1
    print(used if owed else -1)


main()
