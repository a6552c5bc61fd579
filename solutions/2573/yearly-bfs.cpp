// Simulation: each year one plain BFS both measures a piece of ice and works out its melting.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

int first_split(std::vector<int> height, int cols) {
    std::vector<int> ice;
    for (std::size_t cell = 0; cell < height.size(); ++cell) {
        if (height[cell] > 0) ice.push_back(cell);
    }
    std::vector<int> seen_in(height.size(), -1), next_height(height.size());
    for (int year = 0; !ice.empty(); ++year) {
        std::vector<int> piece = {ice[0]};
        seen_in[ice[0]] = year;
        for (std::size_t head = 0; head < piece.size(); ++head) {
            const int cell = piece[head];
            int water = 0;
            for (const int near : {cell - cols, cell - 1, cell + 1, cell + cols}) {
                if (height[near] == 0) {
                    ++water;
                } else if (seen_in[near] != year) {
                    seen_in[near] = year;
                    piece.push_back(near);
                }
            }
            next_height[cell] = std::max(0, height[cell] - water);
        }
        if (piece.size() < ice.size()) return year;

        ice.clear();
        for (const int cell : piece) {
            height[cell] = next_height[cell];
            if (height[cell] > 0) ice.push_back(cell);
        }
    }
    return 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<int> height(rows * cols);
    for (int& value : height) std::cin >> value;
    std::cout << first_split(std::move(height), cols) << '\n';
}
