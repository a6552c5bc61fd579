# Traces the route by recursion, which Python stops at a depth of 1,000.
# Caught by the case `longest-route`.

from collections import deque

LAST = 100_000


def main() -> None:
    start, target = map(int, input().split())
    came_from = {start: start}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for step in (here - 1, here + 1, here * 2):
            if 0 <= step <= LAST and step not in came_from:
                came_from[step] = here
                queue.append(step)

    route: list[int] = []

    def trace(position: int) -> None:
        if position != start:
            trace(came_from[position])
        route.append(position)

    trace(target)
    print(len(route) - 1)
    print(*route)


main()
