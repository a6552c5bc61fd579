# Does not check that the stack is empty at the end.
pairs = {")": "(", "]": "[", "}": "{"}
for _ in range(int(input())):
    stack: list[str] = []
    for c in input():
        if c not in pairs:
            stack.append(c)
        elif not stack or stack.pop() != pairs[c]:
            print("NO")
            break
    else:
        print("YES")
