# Parses by recursion without raising the recursion limit.
CLOSER = {"(": ")", "[": "]", "{": "}"}


def parse(text: str, at: int) -> int:
    while at < len(text) and text[at] in CLOSER:
        end = parse(text, at + 1)
        if end < 0 or end == len(text) or text[end] != CLOSER[text[at]]:
            return -1
        at = end + 1
    return at


for _ in range(int(input())):
    line = input()
    print("YES" if parse(line, 0) == len(line) else "NO")
