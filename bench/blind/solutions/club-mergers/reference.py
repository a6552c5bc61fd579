import sys


def main() -> None:
    n, q = map(int, sys.stdin.readline().split())
    parent = list(range(n + 1))
    size = [1] * (n + 1)

    def find(x: int) -> int:
        while parent[x] != x:
            parent[x] = parent[parent[x]]
            x = parent[x]
        return x

    out: list[str] = []
    for _ in range(q):
        command = sys.stdin.readline().split()
        a, b = find(int(command[1])), find(int(command[-1]))
        if command[0] == "3":
            out.append(f"{size[a]}\n")
        elif command[0] == "2":
            out.append("YES\n" if a == b else "NO\n")
        elif a != b:
            if size[a] < size[b]:
                a, b = b, a
            parent[b] = a
            size[a] += size[b]
    sys.stdout.write("".join(out))


main()
