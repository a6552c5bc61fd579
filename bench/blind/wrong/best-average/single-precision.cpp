// Computes in float.
#include <algorithm>
#include <cstdio>
using namespace std;

int n, k;
float a[100001], sum[100001];

bool possible(float x) {
    for (int i = 1; i <= n; i++) sum[i] = sum[i - 1] + (a[i] - x);
    float smallest = 0;
    for (int i = k; i <= n; i++) {
        smallest = min(smallest, sum[i - k]);
        if (sum[i] >= smallest) return true;
    }
    return false;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%f", &a[i]);
    float lo = -1000, hi = 1000;
    for (int i = 0; i < 100; i++) {
        float mid = (lo + hi) / 2;
        if (possible(mid)) lo = mid;
        else hi = mid;
    }
    printf("%.9f\n", lo);
}
