// Plain BFS from outside the building, repeated until a search turns up no new key.
#include <bitset>
#include <cctype>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Keys = std::bitset<26>;
constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Counts the documents within reach and picks up keys, walling off a copy of the map as it goes.
int explore(std::vector<std::string> map, Keys& keys) {
    const int rows = map.size(), cols = map[0].size();
    int documents = 0;
    std::queue<std::pair<int, int>> queue;
    for (queue.emplace(0, 0); !queue.empty(); queue.pop()) {
        const auto [row, col] = queue.front();
        for (const auto [dr, dc] : STEPS) {
            const int r = row + dr, c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const char symbol = std::exchange(map[r][c], '*');
            if (symbol == '*' || (std::isupper(symbol) && !keys[symbol - 'A'])) continue;
            if (std::islower(symbol)) keys.set(symbol - 'a');
            if (symbol == '$') ++documents;
            queue.emplace(r, c);
        }
    }
    return documents;
}

int main() {
    std::ios::sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    while (tests--) {
        int rows, cols;
        std::cin >> rows >> cols;
        // A ring of empty cells joins all the entrances.
        std::vector map(rows + 2, std::string(cols + 2, '.'));
        std::string line;
        for (int r = 1; r <= rows; ++r) {
            std::cin >> line;
            map[r] = '.' + line + '.';
        }
        std::cin >> line;
        Keys keys, before;
        for (const char key : line) {
            if (key != '0') keys.set(key - 'a');
        }

        int documents;
        do {
            before = keys;
            documents = explore(map, keys);
        } while (keys != before);
        std::cout << documents << '\n';
    }
}
