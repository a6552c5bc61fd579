#include <stdio.h>

int main(void) {
    static long long ribbons[10000];
    int n, wanted;
    scanf("%d %d", &n, &wanted);
    for (int i = 0; i < n; i++) scanf("%lld", &ribbons[i]);
    long long length = 0;
    for (long long bit = 1LL << 30; bit > 0; bit /= 2) {
        long long pieces = 0;
        for (int i = 0; i < n; i++) pieces += ribbons[i] / (length + bit);
        if (pieces >= wanted) length += bit;
    }
    printf("%lld\n", length);
    return 0;
}
