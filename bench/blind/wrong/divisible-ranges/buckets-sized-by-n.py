# Sizes the table of remainders by N rather than M.
n, m = map(int, input().split())
numbers = list(map(int, input().split()))
remainders = [0] * (n + 1)
remainders[0] = 1
current = answer = 0
for number in numbers:
    current = (current + number) % m
    answer += remainders[current]
    remainders[current] += 1
print(answer)
