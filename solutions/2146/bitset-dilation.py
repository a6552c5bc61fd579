# Bitsets: cut out one island at a time, then inflate it until it touches the other land.
def main() -> None:
    n = int(input())
    width = n + 1  # A gap between rows keeps shifts from wrapping around.
    land = int("0".join(input().replace(" ", "") for _ in range(n)), 2)
    board = int("0".join(["1" * n] * n), 2)

    def inflate(area: int) -> int:
        return (area | area << 1 | area >> 1 | area << width | area >> width) & board

    best = 2 * n
    while land:
        island = land & -land  # The lowest set bit.
        while (larger := inflate(island) & land) != island:
            island = larger
        land ^= island  # Each pair of islands need only be measured from one side.

        reach = island
        for length in range(best):
            reach = inflate(reach)
            if reach & land:
                best = length
                break
    print(best)


main()
