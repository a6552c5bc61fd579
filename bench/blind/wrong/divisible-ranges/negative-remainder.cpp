// Treats a negative remainder as different from its positive equivalent.
#include <cstdio>
#include <map>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    map<long long, long long> count;
    count[0] = 1;
    long long sum = 0, answer = 0;
    while (n--) {
        long long x;
        scanf("%lld", &x);
        sum += x;
        answer += count[sum % m];
        count[sum % m]++;
    }
    printf("%lld\n", answer);
}
