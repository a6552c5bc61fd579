# Compares penalties as strings.
n = int(input())
rows = [input().split() for _ in range(n)]
rows.sort(key=lambda row: (-int(row[1]), row[2], row[0]))
rank = 1
for i in range(n):
    if i > 0 and rows[i][1:] != rows[i - 1][1:]:
        rank = i + 1
    print(rank, rows[i][0])
