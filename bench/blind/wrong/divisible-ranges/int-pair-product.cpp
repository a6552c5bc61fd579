// Multiplies two 32-bit counts before adding to the 64-bit answer.
#include <cstdio>
using namespace std;

int cnt[1000];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    long long sum = 0;
    for (int i = 0; i < n; i++) {
        int x;
        scanf("%d", &x);
        sum += x;
        cnt[(sum % m + m) % m]++;
    }
    long long answer = cnt[0];
    for (int r = 0; r < m; r++) answer += cnt[r] * (cnt[r] - 1) / 2;
    printf("%lld\n", answer);
}
