import sys
from heapq import heappop, heappush


def main() -> None:
    n, m, source = map(int, sys.stdin.readline().split())
    routes: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, sys.stdin.readline().split())
        routes[u].append((v, w))
    fare = [-1] * (n + 1)
    heap = [(0, source)]
    while heap:
        paid, town = heappop(heap)
        if fare[town] < 0:
            fare[town] = paid
            for other, price in routes[town]:
                if fare[other] < 0:
                    heappush(heap, (paid + price, other))
    print("\n".join(map(str, fare[1:])))


main()
