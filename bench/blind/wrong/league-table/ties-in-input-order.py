# Leaves tied players in input order.
players: list[tuple[str, int, int]] = []
for _ in range(int(input())):
    name, p, q = input().split()
    players.append((name, int(p), int(q)))
players.sort(key=lambda player: (-player[1], player[2]))
first_place: dict[tuple[int, int], int] = {}
for place, (name, points, penalty) in enumerate(players, 1):
    print(first_place.setdefault((points, penalty), place), name)
