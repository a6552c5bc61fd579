#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

bool reachable(const vector<double> &prefix, int k, double average) {
    double lowest = 0;
    for (int end = k; end < (int)prefix.size(); end++) {
        lowest = min(lowest, prefix[end - k] - average * (end - k));
        if (prefix[end] - average * end >= lowest) return true;
    }
    return false;
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    // Whole hundredths keep the prefix sums exact.
    vector<double> prefix(n + 1);
    for (int i = 1; i <= n; i++) {
        double x;
        scanf("%lf", &x);
        prefix[i] = prefix[i - 1] + (long long)(x * 100 + (x < 0 ? -0.5 : 0.5));
    }
    double low = -100000, high = 100000;
    for (int step = 0; step < 60; step++) {
        double middle = (low + high) / 2;
        if (reachable(prefix, k, middle)) low = middle;
        else high = middle;
    }
    printf("%.9f\n", low / 100);
}
