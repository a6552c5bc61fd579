// Keeps the sums in 32-bit integers.
#include <algorithm>
#include <cstdio>
using namespace std;

int a[100001], dp[100001][2];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    dp[0][0] = dp[0][1] = a[0];
    int answer = a[0];
    for (int i = 1; i < n; i++) {
        dp[i][0] = max(a[i], dp[i - 1][0] + a[i]);
        dp[i][1] = max(dp[i - 1][0], dp[i - 1][1] + a[i]);
        answer = max(answer, max(dp[i][0], dp[i][1]));
    }
    printf("%d\n", answer);
}
