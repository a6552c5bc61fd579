#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> errands(n);
    for (auto &[pay, day] : errands) scanf("%d %d", &day, &pay);
    sort(errands.rbegin(), errands.rend());
    // Following `earlier` from a day leads to the latest free day, or to 0.
    vector<int> earlier(200001);
    for (int day = 0; day <= 200000; day++) earlier[day] = day;
    long long total = 0;
    for (auto [pay, day] : errands) {
        while (earlier[day] != day) day = earlier[day] = earlier[earlier[day]];
        if (day > 0) {
            total += pay;
            earlier[day] = day - 1;
        }
    }
    printf("%lld\n", total);
}
