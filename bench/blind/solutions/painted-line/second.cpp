#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> lefts(n), rights(n);
    for (int i = 0; i < n; i++) scanf("%d %d", &lefts[i], &rights[i]);
    sort(lefts.begin(), lefts.end());
    sort(rights.begin(), rights.end());
    int pieces = 1, length = rights.back() - lefts.front();
    for (int i = 1; i < n; i++) {
        if (lefts[i] > rights[i - 1]) {
            pieces++;
            length -= lefts[i] - rights[i - 1];
        }
    }
    printf("%d %d\n", pieces, length);
}
