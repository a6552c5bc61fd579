// Packs both numbers into one key with a factor that is one too small.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<long long, string>> v(n);
    for (auto &player : v) {
        long long p, q;
        cin >> player.second >> p >> q;
        player.first = q - p * 1000000;
    }
    sort(v.begin(), v.end());
    int rank = 1;
    for (int i = 0; i < n; i++) {
        if (i > 0 && v[i].first != v[i - 1].first) rank = i + 1;
        cout << rank << ' ' << v[i].second << '\n';
    }
}
