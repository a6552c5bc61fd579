"""Wrong: tries every number in turn, and runs out of guesses."""


def main() -> None:
    for guess in range(1, int(input()) + 1):
        print(guess, flush=True)
        if input() == "correct":
            return


main()
