// Pools are sets of cells. Each day the cells that have just melted join the water beside them,
// and only after that is the next layer of ice melted.

#include <array>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

class Pools {
  public:
    explicit Pools(int cells) : parent(cells, -1) {}

    int root(int cell) { return parent[cell] < 0 ? cell : parent[cell] = root(parent[cell]); }

    void join(int first, int second) {
        int large = root(first), small = root(second);
        if (large == small) return;
        if (parent[large] > parent[small]) std::swap(large, small);
        parent[large] += parent[small];
        parent[small] = large;
    }

  private:
    std::vector<int> parent;  // A root holds minus the size of its pool.
};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    // One flat array with a bank of '#' round the lake, so that steps need no range checks.
    const int width = columns + 1;
    std::string lake(width, '#');
    for (std::string row; rows-- > 0 && std::cin >> row;) lake += row + '#';
    lake.append(width, '#');
    const int cells = static_cast<int>(lake.size());
    const std::array<int, 4> steps{-width, -1, 1, width};

    std::vector<int> swans, thawed;
    for (int cell = 0; cell < cells; cell++) {
        if (lake[cell] == 'L') {
            swans.push_back(cell);
            lake[cell] = '.';
        }
        if (lake[cell] == '.') thawed.push_back(cell);
    }

    Pools pools(cells);
    for (int day = 0;; day++) {
        for (int cell : thawed) {
            for (int step : steps) {
                if (lake[cell + step] == '.') pools.join(cell, cell + step);
            }
        }
        if (pools.root(swans[0]) == pools.root(swans[1])) {
            std::cout << day << '\n';
            return 0;
        }
        for (int cell : std::exchange(thawed, {})) {
            for (int step : steps) {
                if (lake[cell + step] == 'X') {
                    lake[cell + step] = '.';
                    thawed.push_back(cell + step);
                }
            }
        }
    }
}
