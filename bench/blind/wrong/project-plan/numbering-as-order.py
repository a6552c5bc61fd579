# Assumes that the task numbers are already a valid order.
import sys

for _ in range(int(sys.stdin.readline())):
    n, m = map(int, sys.stdin.readline().split())
    time = [0] + list(map(int, sys.stdin.readline().split()))
    rules = sorted(tuple(map(int, sys.stdin.readline().split())) for _ in range(m))
    done = time[:]
    for a, b in rules:
        done[b] = max(done[b], done[a] + time[b])
    print(max(done))
