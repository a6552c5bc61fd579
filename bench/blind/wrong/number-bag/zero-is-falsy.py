# Tests the result for truth, so the number 0 is printed as none.
import sys
from bisect import bisect_left, insort

bag: list[int] = []
for _ in range(int(sys.stdin.readline())):
    op, *args = sys.stdin.readline().split()
    x = int(args[0]) if args else 0
    i = bisect_left(bag, x)
    if op == "add":
        insort(bag, x)
    elif op == "remove":
        if i < len(bag) and bag[i] == x:
            del bag[i]
    elif op == "size":
        print(len(bag))
    else:
        if op == "pop":
            result = bag.pop() if bag else None
        else:
            result = bag[i] if i < len(bag) else None
        print(result if result else "none")
