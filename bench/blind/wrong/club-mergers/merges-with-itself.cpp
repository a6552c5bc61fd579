// Adds the sizes even when both students are in the same club.
#include <cstdio>
using namespace std;

int parent[100001], members[100001];

int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }

int main() {
    int n, q, op, a, b;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        parent[i] = i;
        members[i] = 1;
    }
    while (q--) {
        scanf("%d %d", &op, &a);
        if (op != 3) scanf("%d", &b);
        if (op == 1) {
            members[find(a)] += members[find(b)];
            parent[find(b)] = find(a);
        } else if (op == 2) {
            puts(find(a) == find(b) ? "YES" : "NO");
        } else {
            printf("%d\n", members[find(a)]);
        }
    }
}
