// Sizes the array of cables by the bound on N rather than on M.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int MAX = 100001;

struct Edge {
    int from, to, cost;
    bool operator<(const Edge &o) const { return cost < o.cost; }
};

int parent[MAX];

int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<Edge> edges(MAX);
    for (int i = 0; i < m; i++) {
        Edge &e = edges.at(i);
        scanf("%d %d %d", &e.from, &e.to, &e.cost);
    }
    sort(edges.begin(), edges.begin() + m);
    for (int i = 1; i <= n; i++) parent[i] = i;
    long long saving = 0;
    for (int i = 0; i < m; i++) {
        int a = find(edges[i].from), b = find(edges[i].to);
        if (a == b) {
            saving += edges[i].cost;
        } else {
            parent[a] = b;
            n--;
        }
    }
    printf("%lld\n", n == 1 ? saving : -1);
}
