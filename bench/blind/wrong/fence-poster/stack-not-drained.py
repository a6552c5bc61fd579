# Forgets the boards that are still on the stack at the end.
import sys

for line in sys.stdin:
    n, *heights = map(int, line.split())
    if n == 0:
        break
    stack: list[int] = []
    answer = 0
    for i in range(n):
        while stack and heights[stack[-1]] > heights[i]:
            height = heights[stack.pop()]
            width = i - stack[-1] - 1 if stack else i
            answer = max(answer, height * width)
        stack.append(i)
    print(answer)
