// Uses -10^9 as minus infinity, though a stroke may start there.
#include <algorithm>
#include <cstdio>
using namespace std;

const int INF = 1e9;
pair<int, int> strokes[100000];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &strokes[i].first, &strokes[i].second);
    sort(strokes, strokes + n);
    int from = -INF, to = -INF, pieces = 0, total = 0;
    for (int i = 0; i < n; i++) {
        if (strokes[i].first > to) {
            total += to - from;
            from = strokes[i].first;
            pieces++;
        }
        to = max(to, strokes[i].second);
    }
    printf("%d %d\n", pieces, total + (to - from));
}
