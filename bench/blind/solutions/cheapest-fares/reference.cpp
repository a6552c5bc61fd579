#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m, source;
    scanf("%d %d %d", &n, &m, &source);
    vector<vector<pair<int, int>>> routes(n + 1);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        routes[u].emplace_back(v, w);
    }
    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> open;
    vector<long long> fare(n + 1, -1);
    fare[source] = 0;
    open.emplace(0, source);
    while (!open.empty()) {
        auto [paid, town] = open.top();
        open.pop();
        if (paid != fare[town]) continue;
        for (auto [next, price] : routes[town]) {
            if (fare[next] < 0 || paid + price < fare[next]) {
                fare[next] = paid + price;
                open.emplace(fare[next], next);
            }
        }
    }
    for (int town = 1; town <= n; town++) printf("%lld\n", fare[town]);
}
