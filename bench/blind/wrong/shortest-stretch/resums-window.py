# Adds the whole window up again at every step.
n, s = map(int, input().split())
trees = list(map(int, input().split()))
left, right, best = 0, 1, n + 1
while right <= n:
    if sum(trees[left:right]) >= s:
        best = min(best, right - left)
        left += 1
    else:
        right += 1
print(best if best <= n else 0)
