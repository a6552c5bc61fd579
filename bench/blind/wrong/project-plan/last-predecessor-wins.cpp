// Starts a task after the predecessor handled last, not the one that finishes last.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int t, n, m, a, b;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        vector<long long> done(n + 1);
        vector<int> indegree(n + 1);
        vector<vector<int>> adj(n + 1);
        for (int i = 1; i <= n; i++) scanf("%lld", &done[i]);
        while (m--) {
            scanf("%d %d", &a, &b);
            adj[a].push_back(b);
            indegree[b]++;
        }
        queue<int> q;
        for (int i = 1; i <= n; i++)
            if (!indegree[i]) q.push(i);
        for (; !q.empty(); q.pop()) {
            for (int v : adj[q.front()]) {
                if (--indegree[v] == 0) {
                    done[v] += done[q.front()];
                    q.push(v);
                }
            }
        }
        printf("%lld\n", *max_element(done.begin(), done.end()));
    }
}
