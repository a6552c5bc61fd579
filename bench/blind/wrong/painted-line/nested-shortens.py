# Replaces the end of a piece even when the new stroke lies inside it.
import sys

n = int(sys.stdin.readline())
strokes = sorted(list(map(int, sys.stdin.readline().split())) for _ in range(n))
merged = [strokes[0]]
for left, right in strokes[1:]:
    if left <= merged[-1][1]:
        merged[-1][1] = right
    else:
        merged.append([left, right])
print(len(merged), sum(b - a for a, b in merged))
