// Fills the table only below 1,000,000.
#include <cstdio>
using namespace std;

const int N = 1000000;
bool composite[N + 5];
long long upTo[N + 5];

int main() {
    for (long long i = 2; i < N; i++) {
        upTo[i] = upTo[i - 1];
        if (composite[i]) continue;
        upTo[i] += i;
        for (long long j = i * i; j < N; j += i) composite[j] = true;
    }
    int q;
    scanf("%d", &q);
    while (q--) {
        int from, to;
        scanf("%d %d", &from, &to);
        printf("%lld\n", upTo[to] - upTo[from - 1]);
    }
}
