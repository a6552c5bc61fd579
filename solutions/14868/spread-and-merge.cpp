// Level-by-level BFS with union-find: each year, merge the neighbours and then spread.
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

constexpr int WILD = 0, OUTSIDE = -1;

int root(std::vector<int>& parent, int x) {
    while (parent[x] != x) x = parent[x] = parent[parent[x]];
    return x;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, groups;
    std::cin >> n >> groups;
    const int width = n + 2;
    const int steps[] = {-width, -1, 1, width};
    std::vector owner(width * width, OUTSIDE);
    for (int x = 1; x <= n; ++x) {
        for (int y = 1; y <= n; ++y) owner[x * width + y] = WILD;
    }
    std::vector<int> frontier, parent(groups + 1);
    std::iota(parent.begin(), parent.end(), 0);
    for (int id = 1; id <= groups; ++id) {
        int x, y;
        std::cin >> x >> y;
        owner[x * width + y] = id;
        frontier.push_back(x * width + y);
    }

    int year = 0;
    for (;; ++year) {
        for (const int cell : frontier) {
            for (const int step : steps) {
                const int other = owner[cell + step];
                if (other == WILD || other == OUTSIDE || other == owner[cell]) continue;
                const int a = root(parent, owner[cell]), b = root(parent, other);
                if (a == b) continue;
                parent[a] = b;
                --groups;
            }
        }
        if (groups == 1) break;

        std::vector<int> settled;
        for (const int cell : frontier) {
            for (const int step : steps) {
                if (owner[cell + step] != WILD) continue;
                owner[cell + step] = owner[cell];
                settled.push_back(cell + step);
            }
        }
        frontier = std::move(settled);
    }
    std::cout << year << '\n';
}
