// Uses 10,000 as infinity, which is also a possible answer.
#include <algorithm>
#include <cstdio>
using namespace std;

const int INF = 10000;
int dp[10001], coin[100];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &coin[i]);
    for (int x = 1; x <= k; x++) {
        dp[x] = INF;
        for (int i = 0; i < n; i++)
            if (coin[i] <= x) dp[x] = min(dp[x], dp[x - coin[i]] + 1);
    }
    printf("%d\n", dp[k] == INF ? -1 : dp[k]);
}
