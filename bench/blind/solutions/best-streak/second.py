def main() -> None:
    n = int(input())
    a = list(map(int, input().split()))
    left, right = a[:], a[:]
    for i in range(1, n):
        left[i] += max(0, left[i - 1])
    for i in range(n - 2, -1, -1):
        right[i] += max(0, right[i + 1])
    print(max(left + [left[i - 1] + right[i + 1] for i in range(1, n - 1)]))


main()
