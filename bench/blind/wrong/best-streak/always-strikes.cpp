// Joins a left and a right part around a struck day, and never tries a whole run unstruck.
#include <algorithm>
#include <cstdio>
using namespace std;

long long a[100002], toLeft[100002], toRight[100002];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%lld", &a[i]);
    for (int i = 1; i <= n; i++) toLeft[i] = max(a[i], toLeft[i - 1] + a[i]);
    for (int i = n; i >= 1; i--) toRight[i] = max(a[i], toRight[i + 1] + a[i]);
    long long best = *max_element(a + 1, a + n + 1);
    for (int i = 2; i < n; i++) best = max(best, toLeft[i - 1] + toRight[i + 1]);
    printf("%lld\n", best);
}
