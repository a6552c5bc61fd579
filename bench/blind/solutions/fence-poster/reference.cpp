#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n != 0) {
        vector<long long> height(n + 2, -1);
        for (int i = 1; i <= n; i++) scanf("%lld", &height[i]);
        vector<int> rising = {0};
        long long best = 0;
        for (int i = 1; i <= n + 1; i++) {
            while (height[rising.back()] > height[i]) {
                long long top = height[rising.back()];
                rising.pop_back();
                best = max(best, top * (i - rising.back() - 1));
            }
            rising.push_back(i);
        }
        printf("%lld\n", best);
    }
}
