# Counts each different word by scanning the whole list.
import sys

n, m = map(int, sys.stdin.readline().split())
words = sys.stdin.read().split()
result = [word for word in set(words) if len(word) >= m]
result.sort(key=lambda word: (-words.count(word), -len(word), word))
print(len(result))
for word in result:
    print(word)
