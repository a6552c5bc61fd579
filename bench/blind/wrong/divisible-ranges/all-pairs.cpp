// Tests every pair of prefix sums, which takes quadratic time.
#include <cstdio>
using namespace std;

long long s[200001];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &s[i]);
        s[i] += s[i - 1];
    }
    long long answer = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j <= n; j++)
            if ((s[j] - s[i]) % m == 0) answer++;
    printf("%lld\n", answer);
}
