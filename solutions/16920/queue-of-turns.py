# Level-by-level BFS per player, with a queue of turns that a stuck player drops out of.
from collections import deque


def main() -> None:
    rows, cols, _ = map(int, input().split())
    speeds = {str(i): int(word) for i, word in enumerate(input().split(), start=1)}
    width = cols + 1
    # Negative indices wrap around, so the last row of padding also lies above the board.
    board = list("#".join(input() for _ in range(rows)) + "#" * (width + 1))

    castles: dict[str, list[int]] = {player: [] for player in speeds}
    for cell, symbol in enumerate(board):
        if symbol in castles:
            castles[symbol].append(cell)

    turns = deque(castles.items())
    while turns:
        player, frontier = turns.popleft()
        for _ in range(speeds[player]):
            built = []
            for cell in frontier:
                for near in (cell - width, cell - 1, cell + 1, cell + width):
                    if board[near] == ".":
                        board[near] = player
                        built.append(near)
            frontier = built
            if not frontier:
                break
        if frontier:
            turns.append((player, frontier))
    print(*map("".join(board).count, speeds))


main()
