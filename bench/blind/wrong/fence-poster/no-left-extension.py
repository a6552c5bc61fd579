# Measures each poster from its own board, never extending it to the left.
while True:
    n, *boards = map(int, input().split())
    if n == 0:
        break
    stack: list[tuple[int, int]] = []
    best = 0
    for i, h in enumerate(boards + [0]):
        while stack and stack[-1][1] > h:
            start, height = stack.pop()
            best = max(best, height * (i - start))
        stack.append((i, h))
    print(best)
