# Topological peeling: keep removing students whom nobody picks, until only cycles remain.
def count_teamless(picks: list[int]) -> int:
    admirers = [0] * len(picks)
    for pick in picks:
        admirers[pick] += 1
    teamless = [student for student, count in enumerate(admirers) if count == 0]
    for student in teamless:  # The list grows as it is read, so it serves as the queue.
        pick = picks[student]
        admirers[pick] -= 1
        if admirers[pick] == 0:
            teamless.append(pick)
    return len(teamless)


def main() -> None:
    for _ in range(int(input())):
        input()
        print(count_teamless([int(word) - 1 for word in input().split()]))


main()
