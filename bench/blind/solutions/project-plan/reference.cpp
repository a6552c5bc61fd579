#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

long long solve() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<long long> duration(n + 1), start(n + 1);
    for (int i = 1; i <= n; i++) scanf("%lld", &duration[i]);
    vector<vector<int>> after(n + 1);
    vector<int> waiting(n + 1), ready;
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        after[a].push_back(b);
        waiting[b]++;
    }
    for (int i = 1; i <= n; i++)
        if (waiting[i] == 0) ready.push_back(i);
    long long last = 0;
    while (!ready.empty()) {
        int task = ready.back();
        ready.pop_back();
        long long finish = start[task] + duration[task];
        last = max(last, finish);
        for (int next : after[task]) {
            start[next] = max(start[next], finish);
            if (--waiting[next] == 0) ready.push_back(next);
        }
    }
    return last;
}

int main() {
    int tests;
    scanf("%d", &tests);
    while (tests--) printf("%lld\n", solve());
}
