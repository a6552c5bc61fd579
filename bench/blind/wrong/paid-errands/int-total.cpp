// Adds up the pay in 32 bits.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<int> due[200001];

int main() {
    int n, d, p;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %d", &d, &p);
        due[d].push_back(p);
    }
    priority_queue<int> pq;
    int total = 0;
    for (int day = 200000; day >= 1; day--) {
        for (int pay : due[day]) pq.push(pay);
        if (!pq.empty()) {
            total += pq.top();
            pq.pop();
        }
    }
    printf("%d\n", total);
}
