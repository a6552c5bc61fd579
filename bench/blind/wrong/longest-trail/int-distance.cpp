// Keeps distances in 32 bits.
#include <cstdio>
#include <vector>
using namespace std;

vector<pair<int, int>> adj[100001];
int farNode = 1, farDist;

void dfs(int u, int parent, int dist) {
    if (dist > farDist) {
        farDist = dist;
        farNode = u;
    }
    for (auto [v, w] : adj[u])
        if (v != parent) dfs(v, u, dist + w);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].push_back({v, w});
        adj[v].push_back({u, w});
    }
    dfs(1, 0, 0);
    dfs(farNode, 0, 0);
    printf("%d\n", farDist);
}
