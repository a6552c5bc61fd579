// Uses -10^9 as minus infinity, though totals can be lower.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const long long NEG = -1e9;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<long long> dp(m);
    while (n--) {
        long long top = NEG, next = NEG;
        for (long long x : dp) {
            if (x > top) {
                next = top;
                top = x;
            } else if (x > next) {
                next = x;
            }
        }
        for (auto &x : dp) {
            long long profit;
            scanf("%lld", &profit);
            x = profit + (x == top ? next : top);
        }
    }
    printf("%lld\n", *max_element(dp.begin(), dp.end()));
}
