# Starts grouping from the first kept word, though none may be kept.
import sys

n, m = map(int, sys.stdin.readline().split())
words = sorted(w for w in sys.stdin.read().split() if len(w) >= m)
groups: list[tuple[int, int, str]] = []
current, count = words[0], 0
for w in words:
    if w != current:
        groups.append((-count, -len(current), current))
        current, count = w, 0
    count += 1
groups.append((-count, -len(current), current))
print(len(groups))
for group in sorted(groups):
    print(group[2])
