# Answers ceil with the smallest number strictly above X.
import bisect
import sys

numbers: list[int] = []
for line in sys.stdin.readlines()[1:]:
    command = line.split()
    if command[0] == "size":
        print(len(numbers))
    elif command[0] == "pop":
        print(numbers.pop() if numbers else "none")
    else:
        x = int(command[1])
        at = bisect.bisect(numbers, x)
        if command[0] == "add":
            numbers.insert(at, x)
        elif command[0] == "ceil":
            print(numbers[at] if at < len(numbers) else "none")
        elif at > 0 and numbers[at - 1] == x:
            numbers.pop(at - 1)
