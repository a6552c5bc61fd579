// Expects sort to keep the map's dictionary order among ties.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    map<string, int> count;
    while (n--) {
        string w;
        cin >> w;
        if ((int)w.size() >= m) count[w]++;
    }
    vector<pair<string, int>> v(count.begin(), count.end());
    sort(v.begin(), v.end(), [](const auto &a, const auto &b) {
        if (a.second != b.second) return a.second > b.second;
        return a.first.size() > b.first.size();
    });
    cout << v.size() << '\n';
    for (auto &p : v) cout << p.first << '\n';
}
