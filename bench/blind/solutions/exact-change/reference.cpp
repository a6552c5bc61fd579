#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> fewest(k + 1, k + 1);
    fewest[0] = 0;
    while (n--) {
        int coin;
        scanf("%d", &coin);
        for (int sum = coin; sum <= k; sum++) fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
    }
    printf("%d\n", fewest[k] > k ? -1 : fewest[k]);
}
