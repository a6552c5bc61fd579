# Starts the search at 0 and may divide by it.
n, k = map(int, input().split())
lengths = [int(input()) for _ in range(n)]
low, high, answer = 0, max(lengths), 0
while low <= high:
    mid = (low + high) // 2
    count = 0
    for length in lengths:
        count += length // mid
    if count >= k:
        answer = mid
        low = mid + 1
    else:
        high = mid - 1
print(answer)
