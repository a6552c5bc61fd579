#include <stdio.h>

int main(void) {
    static int seen[1000] = {1};
    int n, m, rest = 0;
    long long pairs = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        int x;
        scanf("%d", &x);
        rest = (rest + x % m + m) % m;
        pairs += seen[rest]++;
    }
    printf("%lld\n", pairs);
    return 0;
}
