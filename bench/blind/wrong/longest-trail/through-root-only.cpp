// Assumes that the longest trail passes through hut 1.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<pair<int, int>> tree[100001];

long long height(int u, int parent) {
    long long h = 0;
    for (auto [v, w] : tree[u])
        if (v != parent) h = max(h, height(v, u) + w);
    return h;
}

int main() {
    int n, a, b, c;
    scanf("%d", &n);
    while (--n) {
        scanf("%d %d %d", &a, &b, &c);
        tree[a].push_back({b, c});
        tree[b].push_back({a, c});
    }
    vector<long long> branches = {0, 0};
    for (auto [v, w] : tree[1]) branches.push_back(height(v, 1) + w);
    sort(branches.rbegin(), branches.rend());
    printf("%lld\n", branches[0] + branches[1]);
}
