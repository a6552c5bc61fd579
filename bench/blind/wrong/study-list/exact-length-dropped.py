# Drops words of exactly M letters.
import sys

n, m = map(int, sys.stdin.readline().split())
seen: dict[str, int] = {}
for _ in range(n):
    word = sys.stdin.readline().strip()
    if len(word) > m:
        seen[word] = seen.get(word, 0) + 1
print(len(seen))
for word, _ in sorted(seen.items(), key=lambda item: (-item[1], -len(item[0]), item[0])):
    print(word)
