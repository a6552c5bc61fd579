// Goes by last day and never gives up a chosen errand for a better one.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> v(n);
    for (auto &e : v) scanf("%d %d", &e.first, &e.second);
    sort(v.begin(), v.end(), [](auto &a, auto &b) {
        return a.first != b.first ? a.first < b.first : a.second > b.second;
    });
    long long money = 0;
    int today = 1;
    for (auto [d, p] : v) {
        if (today <= d) {
            money += p;
            today++;
        }
    }
    printf("%lld\n", money);
}
