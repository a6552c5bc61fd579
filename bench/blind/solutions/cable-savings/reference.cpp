#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Cable {
    int u, v, cost;
};

int find(vector<int> &parent, int x) {
    while (parent[x] != x) x = parent[x] = parent[parent[x]];
    return x;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<Cable> cables(m);
    for (auto &c : cables) scanf("%d %d %d", &c.u, &c.v, &c.cost);
    sort(cables.begin(), cables.end(), [](auto &a, auto &b) { return a.cost < b.cost; });
    vector<int> parent(n + 1);
    for (int i = 1; i <= n; i++) parent[i] = i;
    long long saved = 0;
    int groups = n;
    for (auto &c : cables) {
        int a = find(parent, c.u), b = find(parent, c.v);
        if (a == b) {
            saved += c.cost;
        } else {
            parent[a] = b;
            groups--;
        }
    }
    printf("%lld\n", groups == 1 ? saved : -1);
}
