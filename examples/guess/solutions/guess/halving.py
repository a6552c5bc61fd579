"""Each guess halves the range, and 2^30 is more than 10^9."""


def main() -> None:
    low, high = 1, int(input())
    while True:
        guess = (low + high) // 2
        print(guess, flush=True)
        reply = input()
        if reply == "higher":
            low = guess + 1
        elif reply == "lower":
            high = guess - 1
        else:
            return


main()
