# Starts the answer at 0, so it may choose no day at all.
n = int(input())
profits = list(map(int, input().split()))
keep = drop = answer = 0
for p in profits:
    drop = max(keep, drop + p)
    keep = max(keep + p, p)
    answer = max(answer, keep, drop)
print(answer)
