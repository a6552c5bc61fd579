import sys
from heapq import heappush, heappushpop


def main() -> None:
    _, *values = map(int, sys.stdin.buffer.read().split())
    days, pays = values[::2], values[1::2]
    chosen: list[int] = []
    for i in sorted(range(len(days)), key=days.__getitem__):
        if len(chosen) < days[i]:
            heappush(chosen, pays[i])
        else:
            heappushpop(chosen, pays[i])
    print(sum(chosen))


main()
