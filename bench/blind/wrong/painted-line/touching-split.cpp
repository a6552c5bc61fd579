// Handles an end before a start at the same place, so touching strokes stay apart.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> events;
    while (n--) {
        int l, r;
        scanf("%d %d", &l, &r);
        events.push_back({l, 1});
        events.push_back({r, -1});
    }
    sort(events.begin(), events.end());
    long long total = 0, start = 0;
    int depth = 0, pieces = 0;
    for (auto [x, change] : events) {
        if (depth == 0) start = x;
        depth += change;
        if (depth == 0) {
            total += x - start;
            pieces++;
        }
    }
    printf("%d %lld\n", pieces, total);
}
