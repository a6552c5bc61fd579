// Adds up the saving in 32 bits.
#include <algorithm>
#include <array>
#include <cstdio>
using namespace std;

array<int, 3> edges[150000];
int parent[100001];

int root(int x) { return parent[x] ? parent[x] = root(parent[x]) : x; }

int main() {
    int n, m, saving = 0, used = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) scanf("%d %d %d", &edges[i][1], &edges[i][2], &edges[i][0]);
    sort(edges, edges + m);
    for (int i = 0; i < m; i++) {
        int a = root(edges[i][1]), b = root(edges[i][2]);
        if (a != b) {
            parent[b] = a;
            used++;
        } else {
            saving += edges[i][0];
        }
    }
    printf("%d\n", used == n - 1 ? saving : -1);
}
