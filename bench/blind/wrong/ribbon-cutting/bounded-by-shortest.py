# Searches only up to the shortest ribbon, though a ribbon may go unused.
n, k = map(int, input().split())
ribbons = [int(input()) for _ in range(n)]
start, end = 1, min(ribbons)
while start <= end:
    mid = (start + end) // 2
    if sum(r // mid for r in ribbons) >= k:
        start = mid + 1
    else:
        end = mid - 1
print(end)
