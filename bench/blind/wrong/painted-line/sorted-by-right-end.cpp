// Sorts by the right end and merges only with the latest piece.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> v(n);
    for (auto &p : v) scanf("%d %d", &p.second, &p.first);
    sort(v.begin(), v.end());
    long long lo = v[0].second, hi = v[0].first, sum = 0;
    int pieces = 1;
    for (auto [r, l] : v) {
        if (l <= hi) {
            lo = min(lo, (long long)l);
        } else {
            sum += hi - lo;
            lo = l;
            pieces++;
        }
        hi = r;
    }
    printf("%d %lld\n", pieces, sum + hi - lo);
}
