# Greedy: the order of presses does not matter, so head for the goal whenever the lift can.
def fewest_presses(top: int, floor: int, goal: int, up: int, down: int) -> int | None:
    for presses in range(top):  # A longer walk repeats a floor, and so loops for ever.
        if floor == goal:
            return presses
        can_rise, can_sink = floor + up <= top, floor - down >= 1
        if can_rise and (floor < goal or not can_sink):
            floor += up
        elif can_sink:
            floor -= down
        else:
            break
    return None


answer = fewest_presses(*map(int, input().split()))
print("use the stairs" if answer is None else answer)
