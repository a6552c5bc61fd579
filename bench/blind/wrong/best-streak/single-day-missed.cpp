// Updates the answer only from the second day on, which fails for N = 1.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> v(n), used(n), unused(n);
    for (auto &x : v) cin >> x;
    unused[0] = v[0];
    long long result = -1e18;
    for (int i = 1; i < n; i++) {
        unused[i] = max(unused[i - 1] + v[i], v[i]);
        used[i] = max(unused[i - 1], used[i - 1] + v[i]);
        result = max({result, used[i], unused[i]});
    }
    cout << result << endl;
}
