# Does not order requests with equal ends by their starts.
import sys

n = int(sys.stdin.readline())
requests = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
requests.sort(key=lambda request: request[1])
now = count = 0
for start, end in requests:
    if start >= now:
        count += 1
        now = end
print(count)
