// Does not move the old best to second place when a new best turns up.
#include <algorithm>
#include <cstdio>
using namespace std;

long long d[501][500];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        long long *before = d[i - 1];
        int first = before[0] >= before[1] ? 0 : 1, second = 1 - first;
        for (int j = 2; j < m; j++) {
            if (before[j] > before[first]) first = j;
            else if (before[j] > before[second]) second = j;
        }
        for (int j = 0; j < m; j++) {
            scanf("%lld", &d[i][j]);
            d[i][j] += before[j == first ? second : first];
        }
    }
    printf("%lld\n", *max_element(d[n], d[n] + m));
}
