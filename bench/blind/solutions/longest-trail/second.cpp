#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    // A leaf's only neighbour and path length are the XOR of those that it has left.
    vector<int> degree(n + 1), neighbour(n + 1), length(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        for (int hut : {u, v}) {
            degree[hut]++;
            neighbour[hut] ^= u ^ v ^ hut;
            length[hut] ^= w;
        }
    }
    vector<long long> depth(n + 1);
    long long best = 0;
    for (int i = 1; i <= n; i++) {
        for (int leaf = i; degree[leaf] == 1; leaf = neighbour[leaf]) {
            int parent = neighbour[leaf];
            long long branch = depth[leaf] + length[leaf];
            best = max(best, depth[parent] + branch);
            depth[parent] = max(depth[parent], branch);
            degree[leaf]--;
            degree[parent]--;
            neighbour[parent] ^= leaf;
            length[parent] ^= length[leaf];
        }
    }
    printf("%lld\n", best);
}
