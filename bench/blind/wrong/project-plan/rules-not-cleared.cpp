// Clears the lists of tasks 0 to N - 1 between tests, and so misses task N.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> needs[100001];
long long cost[100001], memo[100001];

long long finish(int u) {
    if (memo[u]) return memo[u];
    memo[u] = cost[u];
    for (int v : needs[u]) memo[u] = max(memo[u], finish(v) + cost[u]);
    return memo[u];
}

int main() {
    int t, n, m, a, b;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) needs[i].clear();
        fill(memo, memo + 100001, 0);
        for (int i = 1; i <= n; i++) scanf("%lld", &cost[i]);
        while (m--) {
            scanf("%d %d", &a, &b);
            needs[b].push_back(a);
        }
        long long answer = 0;
        for (int i = 1; i <= n; i++) answer = max(answer, finish(i));
        printf("%lld\n", answer);
    }
}
