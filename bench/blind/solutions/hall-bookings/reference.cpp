#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> requests(n);
    for (auto &[end, start] : requests) scanf("%d %d", &start, &end);
    sort(requests.begin(), requests.end());
    int freeFrom = 0, accepted = 0;
    for (auto [end, start] : requests) {
        if (start >= freeFrom) {
            freeFrom = end;
            accepted++;
        }
    }
    printf("%d\n", accepted);
}
