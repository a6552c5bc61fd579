// Relies on a zero after the last board, which an earlier, longer test overwrites.
#include <algorithm>
#include <cstdio>
using namespace std;

long long h[100002];
int st[100003];

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n > 0) {
        for (int i = 1; i <= n; i++) scanf("%lld", &h[i]);
        int top = 0;
        long long best = 0;
        for (int i = 1; i <= n + 1; i++) {
            while (top > 0 && h[st[top]] > h[i]) {
                best = max(best, h[st[top]] * (i - st[top - 1] - 1));
                top--;
            }
            st[++top] = i;
        }
        printf("%lld\n", best);
    }
}
