// Union-find: join each painted cell to the painted cells above it and to its left.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

struct DisjointSets {
    std::vector<int> parent, size;

    explicit DisjointSets(int count) : parent(count), size(count, 1) {
        std::iota(parent.begin(), parent.end(), 0);
    }

    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }

    void unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return;
        if (size[a] < size[b]) std::swap(a, b);
        parent[b] = a;
        size[a] += size[b];
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    const int cells = rows * cols;
    std::vector<int> painted(cells);
    DisjointSets sets(cells);
    for (int cell = 0; cell < cells; ++cell) {
        std::cin >> painted[cell];
        if (!painted[cell]) continue;
        if (cell >= cols && painted[cell - cols]) sets.unite(cell, cell - cols);
        if (cell % cols > 0 && painted[cell - 1]) sets.unite(cell, cell - 1);
    }

    int pictures = 0, largest = 0;
    for (int cell = 0; cell < cells; ++cell) {
        if (!painted[cell] || sets.find(cell) != cell) continue;
        ++pictures;
        largest = std::max(largest, sets.size[cell]);
    }
    std::cout << pictures << '\n' << largest << '\n';
}
