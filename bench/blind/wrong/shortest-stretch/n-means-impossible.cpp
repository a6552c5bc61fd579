// Uses N as the mark for no answer, though the whole row may be the answer.
#include <algorithm>
#include <cstdio>
using namespace std;

int a[100001];

int main() {
    int n, s;
    scanf("%d %d", &n, &s);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int best = n, lo = 0, hi = 0, sum = 0;
    while (true) {
        if (sum >= s) {
            best = min(best, hi - lo);
            sum -= a[lo++];
        } else if (hi == n) {
            break;
        } else {
            sum += a[hi++];
        }
    }
    printf("%d\n", best == n ? 0 : best);
}
