// Does not skip outdated heap entries, so one town's routes may be scanned many times.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const long long INF = 1e18;
vector<pair<int, int>> adj[50001];

int main() {
    int n, m, s, a, b, c;
    scanf("%d %d %d", &n, &m, &s);
    while (m--) {
        scanf("%d %d %d", &a, &b, &c);
        adj[a].push_back({b, c});
    }
    vector<long long> dist(n + 1, INF);
    priority_queue<pair<long long, int>> pq;
    dist[s] = 0;
    pq.push({0, s});
    while (!pq.empty()) {
        long long d = -pq.top().first;
        int u = pq.top().second;
        pq.pop();
        for (auto [v, w] : adj[u]) {
            if (d + w < dist[v]) {
                dist[v] = d + w;
                pq.push({-dist[v], v});
            }
        }
    }
    for (int i = 1; i <= n; i++) printf("%lld\n", dist[i] == INF ? -1 : dist[i]);
}
