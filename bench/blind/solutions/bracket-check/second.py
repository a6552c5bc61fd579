def main() -> None:
    for _ in range(int(input())):
        rest: list[str] = []
        for char in input().strip():
            if rest and rest[-1] + char in ("()", "[]", "{}"):
                rest.pop()
            else:
                rest.append(char)
        print("NO" if rest else "YES")


main()
