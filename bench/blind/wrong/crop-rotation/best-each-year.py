# Takes the best allowed crop year by year.
n, m = map(int, input().split())
last, total = -1, 0
for _ in range(n):
    row = list(map(int, input().split()))
    profit, last = max((row[j], j) for j in range(m) if j != last)
    total += profit
print(total)
