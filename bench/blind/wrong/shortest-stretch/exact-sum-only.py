# Records a window only when its sum is exactly S.
n, s = map(int, input().split())
a = list(map(int, input().split()))
lengths: list[int] = []
left = total = 0
for right in range(n):
    total += a[right]
    while total > s:
        total -= a[left]
        left += 1
    if total == s:
        lengths.append(right - left + 1)
print(min(lengths) if lengths else 0)
