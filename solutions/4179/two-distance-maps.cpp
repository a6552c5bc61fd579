// Two plain searches: leave by the nearest border cell that the runner reaches before the fire.
// Fire that cut his shortest path to such a cell would get there no later than he does.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr int NEVER = 1'000'000'000;
constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

std::vector<std::vector<int>> distances(const std::vector<std::string>& maze, char source) {
    const int rows = maze.size(), cols = maze[0].size();
    std::vector distance(rows, std::vector(cols, NEVER));
    std::queue<std::pair<int, int>> queue;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            if (maze[r][c] != source) continue;
            distance[r][c] = 0;
            queue.emplace(r, c);
        }
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [row, col] = queue.front();
        for (const auto [dr, dc] : STEPS) {
            const int r = row + dr, c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (maze[r][c] == '#' || distance[r][c] != NEVER) continue;
            distance[r][c] = distance[row][col] + 1;
            queue.emplace(r, c);
        }
    }
    return distance;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;

    const auto runner = distances(maze, 'J'), fire = distances(maze, 'F');
    int best = NEVER;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            const bool border = r == 0 || r == rows - 1 || c == 0 || c == cols - 1;
            if (border && runner[r][c] < fire[r][c]) best = std::min(best, runner[r][c] + 1);
        }
    }
    std::cout << (best == NEVER ? "IMPOSSIBLE" : std::to_string(best)) << '\n';
}
