# Reverses the whole sort, and with it the dictionary order.
from collections import Counter

n, m = map(int, input().split())
counter = Counter(input() for _ in range(n))
rows = [(count, len(word), word) for word, count in counter.items() if len(word) >= m]
rows.sort(reverse=True)
print(len(rows))
for row in rows:
    print(row[2])
