// Marks a town as visited when it is pushed, so a later improvement is not queued.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int>> graph[50001];
bool visited[50001];
long long cost[50001];

int main() {
    int n, m, s, a, b, c;
    scanf("%d %d %d", &n, &m, &s);
    while (m--) {
        scanf("%d %d %d", &a, &b, &c);
        graph[a].push_back({b, c});
    }
    priority_queue<pair<long long, int>> pq;
    pq.push({0, s});
    visited[s] = true;
    while (!pq.empty()) {
        int u = pq.top().second;
        pq.pop();
        for (auto [v, w] : graph[u]) {
            if (!visited[v] || cost[u] + w < cost[v]) cost[v] = cost[u] + w;
            if (!visited[v]) {
                visited[v] = true;
                pq.push({-cost[v], v});
            }
        }
    }
    for (int i = 1; i <= n; i++) printf("%lld\n", visited[i] ? cost[i] : -1);
}
