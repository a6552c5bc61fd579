// Union-find in reverse: let the water recede, and merge areas as their cells surface.
#include <algorithm>
#include <iostream>
#include <vector>

constexpr int MAX_HEIGHT = 100, FLOODED = -1;

int root(std::vector<int>& parent, int x) {
    while (parent[x] != x) x = parent[x] = parent[parent[x]];
    return x;
}

int main() {
    int n;
    std::cin >> n;
    const int width = n + 2;  // A rim that stays flooded spares bounds checks.
    std::vector<std::vector<int>> cells_at(MAX_HEIGHT + 1);
    for (int r = 1; r <= n; ++r) {
        for (int c = 1; c <= n; ++c) {
            int height;
            std::cin >> height;
            cells_at[height].push_back(r * width + c);
        }
    }

    std::vector parent(width * width, FLOODED);
    int areas = 0, most = 0;
    for (int height = MAX_HEIGHT; height >= 1; --height) {
        for (const int cell : cells_at[height]) {
            parent[cell] = cell;
            ++areas;
            for (const int near : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (parent[near] == FLOODED || root(parent, near) == cell) continue;
                parent[root(parent, near)] = cell;
                --areas;
            }
        }
        most = std::max(most, areas);
    }
    std::cout << most << '\n';
}
