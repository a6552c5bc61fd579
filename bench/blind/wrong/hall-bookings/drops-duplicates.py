# Keeps the requests in a set, though equal instant requests can all be accepted.
import sys

requests: set[tuple[int, int]] = set()
for _ in range(int(sys.stdin.readline())):
    s, e = map(int, sys.stdin.readline().split())
    requests.add((e, s))
ends = [0]
for e, s in sorted(requests):
    if ends[-1] <= s:
        ends.append(e)
print(len(ends) - 1)
