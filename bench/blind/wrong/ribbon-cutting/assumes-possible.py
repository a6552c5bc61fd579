# Takes length 1 to be always possible, and never prints 0.
def pieces(ribbons: list[int], size: int) -> int:
    return sum(r // size for r in ribbons)


n, k = map(int, input().split())
data = sorted(int(input()) for _ in range(n))
lo, hi = 1, data[-1]
while lo < hi:
    mid = (lo + hi + 1) // 2
    if pieces(data, mid) < k:
        hi = mid - 1
    else:
        lo = mid
print(lo)
