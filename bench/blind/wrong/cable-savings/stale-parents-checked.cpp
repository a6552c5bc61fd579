// Checks connectivity by comparing direct parents, which may be out of date.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int p[100001];

int find(int x) { return p[x] == x ? x : p[x] = find(p[x]); }

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<pair<int, pair<int, int>>> e(m);
    for (auto &x : e) scanf("%d %d %d", &x.second.first, &x.second.second, &x.first);
    sort(e.begin(), e.end());
    for (int i = 1; i <= n; i++) p[i] = i;
    long long answer = 0;
    for (auto &[cost, ends] : e) {
        int a = find(ends.first), b = find(ends.second);
        if (a == b) answer += cost;
        else p[max(a, b)] = min(a, b);
    }
    for (int i = 2; i <= n; i++)
        if (p[i] != p[1]) answer = -1;
    printf("%lld\n", answer);
}
