// Never marks 1 as not prime.
#include <cstdio>
using namespace std;

bool crossed[1000001];
long long sum[1000001];

int main() {
    for (int i = 2; i <= 1000; i++)
        if (!crossed[i])
            for (int j = i * i; j <= 1000000; j += i) crossed[j] = true;
    for (int i = 1; i <= 1000000; i++) sum[i] = sum[i - 1] + (crossed[i] ? 0 : i);
    int q, a, b;
    scanf("%d", &q);
    while (q--) {
        scanf("%d %d", &a, &b);
        printf("%lld\n", sum[b] - sum[a - 1]);
    }
}
