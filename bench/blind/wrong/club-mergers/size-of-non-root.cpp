// Reads the size at the student rather than at the club's root.
#include <cstdio>
#include <vector>
using namespace std;

vector<int> leader, total;

int find(int x) { return leader[x] < 0 ? x : leader[x] = find(leader[x]); }

int main() {
    int n, q, type, a, b;
    scanf("%d %d", &n, &q);
    leader.assign(n + 1, -1);
    total.assign(n + 1, 1);
    while (q--) {
        scanf("%d", &type);
        if (type == 3) {
            scanf("%d", &a);
            printf("%d\n", total[a]);
            continue;
        }
        scanf("%d %d", &a, &b);
        int x = find(a), y = find(b);
        if (type == 2) puts(x == y ? "YES" : "NO");
        if (type == 1 && x != y) {
            leader[y] = x;
            total[x] = total[y] = total[x] + total[y];
        }
    }
}
