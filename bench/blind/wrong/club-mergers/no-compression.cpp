// Uses neither path compression nor union by size.
#include <cstdio>
using namespace std;

int up[100001], extra[100001];

int root(int x) {
    while (up[x]) x = up[x];
    return x;
}

int main() {
    int n, q, op, a, b;
    scanf("%d %d", &n, &q);
    while (q--) {
        scanf("%d %d", &op, &a);
        a = root(a);
        if (op == 3) {
            printf("%d\n", extra[a] + 1);
            continue;
        }
        scanf("%d", &b);
        b = root(b);
        if (op == 2) {
            puts(a == b ? "YES" : "NO");
        } else if (a != b) {
            up[b] = a;
            extra[a] += extra[b] + 1;
        }
    }
}
