# Recursion from the target: halve it when it is even, step to a neighbour when it is odd.
from functools import cache


@cache
def seconds(start: int, target: int) -> int:
    if target <= start:
        return start - target
    if target == 1:
        return 1
    if target % 2 == 1:
        return 1 + min(seconds(start, target - 1), seconds(start, target + 1))
    return min(target - start, 1 + seconds(start, target // 2))


print(seconds(*map(int, input().split())))
