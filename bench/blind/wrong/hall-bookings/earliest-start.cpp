// Always takes the request that starts first.
#include <algorithm>
#include <cstdio>
using namespace std;

pair<int, int> a[100000];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &a[i].first, &a[i].second);
    sort(a, a + n);
    int count = 1, last = 0;
    for (int i = 1; i < n; i++) {
        if (a[i].first >= a[last].second) {
            last = i;
            count++;
        }
    }
    printf("%d\n", count);
}
