// Keeps the prefix sums in 32 bits.
#include <cstdio>
#include <vector>
using namespace std;

const int MAX = 1000000;

int main() {
    vector<bool> prime(MAX + 1, true);
    vector<int> prefix(MAX + 1);
    for (int i = 2; i <= MAX; i++) {
        prefix[i] = prefix[i - 1];
        if (prime[i]) {
            prefix[i] += i;
            for (int j = i + i; j <= MAX; j += i) prime[j] = false;
        }
    }
    int q;
    scanf("%d", &q);
    for (int i = 0; i < q; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        printf("%d\n", prefix[b] - prefix[a - 1]);
    }
}
