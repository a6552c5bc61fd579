// Keeps the totals in 32 bits.
#include <algorithm>
#include <climits>
#include <cstdio>
using namespace std;

int dp[501][501], fromLeft[502], fromRight[502];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    fromLeft[0] = fromRight[m + 1] = INT_MIN;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) fromLeft[j] = max(fromLeft[j - 1], dp[i - 1][j]);
        for (int j = m; j >= 1; j--) fromRight[j] = max(fromRight[j + 1], dp[i - 1][j]);
        for (int j = 1; j <= m; j++) {
            scanf("%d", &dp[i][j]);
            dp[i][j] += max(fromLeft[j - 1], fromRight[j + 1]);
        }
    }
    printf("%d\n", *max_element(dp[n] + 1, dp[n] + m + 1));
}
