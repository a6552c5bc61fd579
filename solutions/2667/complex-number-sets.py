# Level sets: houses are complex numbers, and a group grows by set intersection.
def main() -> None:
    n = int(input())
    houses = {
        complex(row, col) for row in range(n) for col, digit in enumerate(input()) if digit == "1"
    }
    sizes = []
    while houses:
        frontier = {houses.pop()}
        size = 0
        while frontier:
            size += len(frontier)
            around = {house + step for house in frontier for step in (1, -1, 1j, -1j)}
            frontier = around & houses
            houses -= frontier
        sizes.append(size)
    print(len(sizes), *sorted(sizes), sep="\n")


main()
