// Prints with the stream's default of six significant digits.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<double> v(n), p(n + 1);
    for (double &x : v) cin >> x;
    double left = -1000, right = 1000;
    for (int round = 0; round < 60; round++) {
        double mid = (left + right) / 2, low = 0, gain = -1;
        for (int i = 0; i < n; i++) p[i + 1] = p[i] + v[i] - mid;
        for (int i = k; i <= n; i++) {
            low = min(low, p[i - k]);
            gain = max(gain, p[i] - low);
        }
        if (gain >= 0) left = mid;
        else right = mid;
    }
    cout << left << endl;
}
