// Walks outwards from every board, which is quadratic on level or sloping fences.
#include <cstdio>
using namespace std;

long long h[100000];

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%lld", &h[i]);
        long long best = 0;
        for (int i = 0; i < n; i++) {
            int l = i, r = i;
            while (l > 0 && h[l - 1] >= h[i]) l--;
            while (r + 1 < n && h[r + 1] >= h[i]) r++;
            if (h[i] * (r - l + 1) > best) best = h[i] * (r - l + 1);
        }
        printf("%lld\n", best);
    }
}
