# Wrong: recurses once a cabbage, and Python stops at a depth of 1,000.
# Caught by the case `full-field`.


def erase(cabbages: set[tuple[int, int]], x: int, y: int) -> None:
    cabbages.remove((x, y))
    for neighbour in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if neighbour in cabbages:
            erase(cabbages, *neighbour)


for _ in range(int(input())):
    count = int(input().split()[2])
    field = {(int(x), int(y)) for x, y in (input().split() for _ in range(count))}
    worms = 0
    while field:
        worms += 1
        erase(field, *min(field))
    print(worms)
