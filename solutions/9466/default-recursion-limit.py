# Recurses once for each student under Python's default limit of 1,000 calls.
# Caught by the case `chain-of-two-thousand`.


def team_size(at: int, pick: list[int], seen: set[int], walk: dict[int, int]) -> int:
    if at in seen:
        return len(walk) - walk.get(at, len(walk))
    seen.add(at)
    walk[at] = len(walk)
    return team_size(pick[at], pick, seen, walk)


def main() -> None:
    for _ in range(int(input())):
        students = int(input())
        pick = [int(token) - 1 for token in input().split()]
        seen: set[int] = set()
        in_teams = sum(team_size(start, pick, seen, {}) for start in range(students))
        print(students - in_teams)


main()
