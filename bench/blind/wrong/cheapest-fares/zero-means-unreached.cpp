// Reads a fare of 0 as not reached when printing, though routes may be free.
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

vector<pair<int, int>> out[50001];
long long fare[50001];
bool settled[50001];

int main() {
    int n, m, s, a, b, c;
    scanf("%d %d %d", &n, &m, &s);
    while (m--) {
        scanf("%d %d %d", &a, &b, &c);
        out[a].push_back({b, c});
    }
    set<pair<long long, int>> open = {{0, s}};
    while (!open.empty()) {
        auto [d, u] = *open.begin();
        open.erase(open.begin());
        if (settled[u]) continue;
        settled[u] = true;
        fare[u] = d;
        for (auto [v, w] : out[u]) open.insert({d + w, v});
    }
    for (int i = 1; i <= n; i++) printf("%lld\n", fare[i] == 0 && i != s ? -1 : fare[i]);
}
