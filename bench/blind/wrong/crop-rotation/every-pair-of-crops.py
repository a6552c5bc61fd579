# Tries every pair of crops in every year, which takes cubic time.
n, m = map(int, input().split())
table = [list(map(int, input().split())) for _ in range(n)]
for i in range(1, n):
    for j in range(m):
        best = -(10**18)
        for k in range(m):
            if k != j:
                best = max(best, table[i - 1][k])
        table[i][j] += best
print(max(table[-1]))
