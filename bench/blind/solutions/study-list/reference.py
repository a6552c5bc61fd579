import sys
from collections import Counter


def main() -> None:
    _, shortest, *words = sys.stdin.read().split()
    minimum = int(shortest)
    counts = Counter(word for word in words if len(word) >= minimum)
    ordered = sorted(counts, key=lambda word: (-counts[word], -len(word), word))
    print("\n".join([str(len(ordered)), *ordered]))


main()
