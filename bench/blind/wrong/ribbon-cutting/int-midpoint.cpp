// Adds the two ends of the search in 32 bits.
#include <cstdio>
using namespace std;

int n, k, a[10000];

bool enough(int length) {
    long long pieces = 0;
    for (int i = 0; i < n; i++) pieces += a[i] / length;
    return pieces >= k;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int lo = 0, hi = 2000000001;
    for (int step = 0; step < 40 && lo + 1 < hi; step++) {
        int mid = (lo + hi) / 2;
        if (enough(mid)) lo = mid;
        else hi = mid;
    }
    printf("%d\n", lo);
}
