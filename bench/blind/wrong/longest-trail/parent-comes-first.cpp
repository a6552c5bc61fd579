// Assumes that each line names the parent first, with hut 1 as the root.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<pair<int, int>> children[100001];
long long answer;

long long down(int u) {
    long long deepest = 0;
    for (auto [v, w] : children[u]) {
        long long d = down(v) + w;
        answer = max(answer, deepest + d);
        deepest = max(deepest, d);
    }
    return deepest;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n - 1; i++) {
        int parent, child, w;
        scanf("%d %d %d", &parent, &child, &w);
        children[parent].push_back({child, w});
    }
    down(1);
    printf("%lld\n", answer);
}
