// Plain BFS with one queue per player; a turn advances that queue by up to S levels.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Player {
    int speed = 0, castles = 0;
    std::queue<std::pair<int, int>> frontier;

    void build(int row, int col) {
        frontier.emplace(row, col);
        ++castles;
    }

    void take_turn(std::vector<std::string>& board) {
        const int rows = board.size(), cols = board[0].size();
        for (int level = 0; level < speed && !frontier.empty(); ++level) {
            for (auto left = frontier.size(); left > 0; --left, frontier.pop()) {
                const auto [row, col] = frontier.front();
                for (const auto [dr, dc] : STEPS) {
                    const int r = row + dr, c = col + dc;
                    if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != '.') continue;
                    board[r][c] = board[row][col];
                    build(r, c);
                }
            }
        }
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols, count;
    std::cin >> rows >> cols >> count;
    std::vector<Player> players(count);
    for (auto& player : players) std::cin >> player.speed;
    std::vector<std::string> board(rows);
    for (int r = 0; r < rows; ++r) {
        std::cin >> board[r];
        for (int c = 0; c < cols; ++c) {
            if (board[r][c] != '.' && board[r][c] != '#') players[board[r][c] - '1'].build(r, c);
        }
    }

    for (bool playing = true; playing;) {
        playing = false;
        for (auto& player : players) {
            player.take_turn(board);
            if (!player.frontier.empty()) playing = true;
        }
    }
    for (int i = 0; i < count; ++i) std::cout << players[i].castles << (i + 1 < count ? ' ' : '\n');
}
