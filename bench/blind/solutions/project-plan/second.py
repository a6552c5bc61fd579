import sys


def solve() -> int:
    n, m = map(int, sys.stdin.readline().split())
    duration = [0, *map(int, sys.stdin.readline().split())]
    before: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        before[b].append(a)
    finish = [0] * (n + 1)
    # A negated task is one whose predecessors are all done.
    stack = list(range(1, n + 1))
    while stack:
        task = stack.pop()
        if task < 0:
            finish[-task] = duration[-task] + max([finish[p] for p in before[-task]], default=0)
        elif not finish[task]:
            stack.append(-task)
            stack.extend(before[task])
    return max(finish)


def main() -> None:
    for _ in range(int(sys.stdin.readline())):
        print(solve())


main()
