// BFS with dominance on walls broken; a walker who faces a wall at night waits for the day.
// Arriving early never hurts, since he can wait, so the time of day is no part of the state.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct State {
    int row, col, breaks, length;
};

int shortest_path(const std::vector<std::string>& map, int max_breaks) {
    const int rows = map.size(), cols = map[0].size();
    // Starting at one too many also turns away the paths that break too many walls.
    std::vector fewest(rows, std::vector<char>(cols, max_breaks + 1));
    fewest[0][0] = 0;
    std::queue<State> queue;
    for (queue.push({0, 0, 0, 1}); !queue.empty(); queue.pop()) {
        const State at = queue.front();
        if (at.row == rows - 1 && at.col == cols - 1) return at.length;
        const bool night = at.length % 2 == 0;
        bool waits = false;
        for (const auto [dr, dc] : STEPS) {
            const int r = at.row + dr, c = at.col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const bool wall = map[r][c] == '1';
            const int breaks = at.breaks + wall;
            if (breaks >= fewest[r][c]) continue;
            if (wall && night) {
                waits = true;
            } else {
                fewest[r][c] = breaks;
                queue.push({r, c, breaks, at.length + 1});
            }
        }
        if (waits) queue.push({at.row, at.col, at.breaks, at.length + 1});
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols, max_breaks;
    std::cin >> rows >> cols >> max_breaks;
    std::vector<std::string> map(rows);
    for (auto& line : map) std::cin >> line;
    std::cout << shortest_path(map, max_breaks) << '\n';
}
