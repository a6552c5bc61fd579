// Keeps the first way found to pay an amount, trusting that larger coins come first.
#include <algorithm>
#include <cstdio>
using namespace std;

int coin[100], used[10001];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &coin[i]);
    sort(coin, coin + n);
    fill(used + 1, used + k + 1, -1);
    for (int i = n - 1; i >= 0; i--)
        for (int x = coin[i]; x <= k; x++)
            if (used[x] == -1 && used[x - coin[i]] != -1) used[x] = used[x - coin[i]] + 1;
    printf("%d\n", used[k]);
}
