// Stores the unreduced prefix sums in 32 bits.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> prefix(n + 1);
    for (int i = 1; i <= n; i++) {
        int x;
        cin >> x;
        prefix[i] = prefix[i - 1] + x;
    }
    vector<long long> bucket(m);
    long long total = 0;
    for (int p : prefix) total += bucket[(p % m + m) % m]++;
    cout << total << '\n';
}
