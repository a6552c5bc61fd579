// Keeps the finishing times in 32 bits.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<vector<int>> adj;
vector<int> duration, dp;
vector<bool> visited;

int longest(int u) {
    if (visited[u]) return dp[u];
    visited[u] = true;
    int rest = 0;
    for (int v : adj[u]) rest = max(rest, longest(v));
    return dp[u] = rest + duration[u];
}

int main() {
    int t, n, m, a, b;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        adj.assign(n, {});
        duration.assign(n, 0);
        dp.assign(n, 0);
        visited.assign(n, false);
        for (int &d : duration) scanf("%d", &d);
        while (m--) {
            scanf("%d %d", &a, &b);
            adj[a - 1].push_back(b - 1);
        }
        int answer = 0;
        for (int i = 0; i < n; i++) answer = max(answer, longest(i));
        printf("%d\n", answer);
    }
}
