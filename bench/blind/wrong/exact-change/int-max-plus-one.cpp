// Adds 1 to INT_MAX when an amount cannot be paid.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> coins(n), best(k + 1, INT_MAX);
    for (int &c : coins) scanf("%d", &c);
    best[0] = 0;
    for (int c : coins)
        for (int j = c; j <= k; j++) best[j] = min(best[j], best[j - c] + 1);
    if (best[k] == INT_MAX) puts("-1");
    else printf("%d\n", best[k]);
}
