def reaches(heights: list[int]) -> list[int]:
    """For each board, the width it can cover to its left, itself included."""
    widths: list[int] = []
    for i, height in enumerate(heights):
        j = i - 1
        while j >= 0 and heights[j] >= height:
            j -= widths[j]
        widths.append(i - j)
    return widths


def main() -> None:
    while heights := list(map(int, input().split()))[1:]:
        sides = zip(heights, reaches(heights), reversed(reaches(heights[::-1])))
        print(max(h * (left + right - 1) for h, left, right in sides))


main()
