// Uses the longest ribbon as an exclusive upper end, so that length is never tried.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<long long> v(n);
    for (auto &x : v) scanf("%lld", &x);
    long long left = 1, right = *max_element(v.begin(), v.end());
    while (left < right) {
        long long mid = (left + right) / 2, count = 0;
        for (auto x : v) count += x / mid;
        if (count < k) right = mid;
        else left = mid + 1;
    }
    printf("%lld\n", left - 1);
}
