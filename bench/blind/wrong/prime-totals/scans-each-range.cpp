// Walks the whole range for every query.
#include <cstdio>
using namespace std;

bool notPrime[1000001] = {true, true};

int main() {
    for (int i = 2; i * i <= 1000000; i++)
        if (!notPrime[i])
            for (int j = 2 * i; j <= 1000000; j += i) notPrime[j] = true;
    int q;
    scanf("%d", &q);
    while (q--) {
        int a, b;
        scanf("%d %d", &a, &b);
        long long sum = 0;
        for (int x = a; x <= b; x++)
            if (!notPrime[x]) sum += x;
        printf("%lld\n", sum);
    }
}
