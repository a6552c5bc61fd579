# Counts each kind of bracket alone, so crossed pairs pass.
def check(text: str, opening: str, closing: str) -> bool:
    depth = 0
    for c in text:
        if c == opening:
            depth += 1
        elif c == closing:
            depth -= 1
            if depth < 0:
                return False
    return depth == 0


for _ in range(int(input())):
    s = input()
    print("YES" if check(s, "(", ")") and check(s, "[", "]") and check(s, "{", "}") else "NO")
