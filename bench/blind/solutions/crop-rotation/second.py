def main() -> None:
    years, crops = map(int, input().split())
    totals = [0] * crops
    for _ in range(years):
        second, first = sorted(totals)[-2:]
        profits = map(int, input().split())
        totals = [p + (second if t == first else first) for p, t in zip(profits, totals)]
    print(max(totals))


main()
