# Level-by-level BFS with one visited table for even seconds and one for odd seconds.
# A step away and back takes two seconds, so a position stays reachable on that parity.
LIMIT = 500_000


def meeting_time(seeker: int, target: int) -> int:
    seen = [bytearray(LIMIT + 1), bytearray(LIMIT + 1)]
    seen[0][seeker] = True
    frontier = [seeker]
    time = 0
    while target <= LIMIT:
        if seen[time % 2][target]:
            return time
        time += 1
        target += time
        seen_now = seen[time % 2]
        reached = []
        for x in frontier:
            for near in (x - 1, x + 1, 2 * x):
                if 0 <= near <= LIMIT and not seen_now[near]:
                    seen_now[near] = True
                    reached.append(near)
        frontier = reached
    return -1


print(meeting_time(*map(int, input().split())))
