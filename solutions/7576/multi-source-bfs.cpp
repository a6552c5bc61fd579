// Plain BFS that starts from every ripe tomato at once.
#include <iostream>
#include <queue>
#include <vector>

constexpr int UNRIPE = 0, RIPE = 1;
constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Tomato {
    int row, col, day;
};

int main() {
    std::ios::sync_with_stdio(false);
    int cols, rows;
    std::cin >> cols >> rows;
    std::vector box(rows, std::vector<int>(cols));
    std::queue<Tomato> queue;
    int unripe = 0;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            std::cin >> box[r][c];
            if (box[r][c] == RIPE) queue.push({r, c, 0});
            if (box[r][c] == UNRIPE) ++unripe;
        }
    }

    int days = 0;
    for (; !queue.empty(); queue.pop()) {
        const auto [row, col, day] = queue.front();
        days = day;
        for (const auto [dr, dc] : STEPS) {
            const int r = row + dr, c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols || box[r][c] != UNRIPE) continue;
            box[r][c] = RIPE;
            --unripe;
            queue.push({r, c, day + 1});
        }
    }
    std::cout << (unripe == 0 ? days : -1) << '\n';
}
