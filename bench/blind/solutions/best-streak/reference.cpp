#include <algorithm>
#include <cstdio>
using namespace std;

int main() {
    int n;
    long long first;
    scanf("%d %lld", &n, &first);
    long long whole = first, struck = first, best = first;
    for (int i = 1; i < n; i++) {
        long long x;
        scanf("%lld", &x);
        struck = max(struck + x, whole);
        whole = max(whole + x, x);
        best = max({best, whole, struck});
    }
    printf("%lld\n", best);
}
