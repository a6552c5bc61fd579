// Treats a board of equal height as a boundary on both sides.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n) {
        vector<long long> h(n);
        vector<int> left(n), right(n);
        for (auto &x : h) scanf("%lld", &x);
        for (int i = 0; i < n; i++) {
            left[i] = i - 1;
            while (left[i] >= 0 && h[left[i]] > h[i]) left[i] = left[left[i]];
        }
        long long best = 0;
        for (int i = n - 1; i >= 0; i--) {
            right[i] = i + 1;
            while (right[i] < n && h[right[i]] > h[i]) right[i] = right[right[i]];
            best = max(best, h[i] * (right[i] - left[i] - 1));
        }
        printf("%lld\n", best);
    }
}
