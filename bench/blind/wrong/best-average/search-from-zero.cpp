// Starts the search at 0, though the best average may be negative.
#include <algorithm>
#include <cstdio>
using namespace std;

double a[100001], s[100001];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lf", &a[i]);
    double lo = 0, hi = 1000;
    while (hi - lo > 1e-9) {
        double mid = (lo + hi) / 2, low = 0;
        bool ok = false;
        for (int i = 1; i <= n; i++) {
            s[i] = s[i - 1] + a[i] - mid;
            if (i < k) continue;
            low = min(low, s[i - k]);
            if (s[i] >= low) ok = true;
        }
        if (ok) lo = mid;
        else hi = mid;
    }
    printf("%.9f\n", lo);
}
