// Refuses a request that starts exactly when the last one ends.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    priority_queue<pair<int, int>> pq;
    while (n--) {
        int s, e;
        scanf("%d %d", &s, &e);
        pq.push({-e, -s});
    }
    int now = -1, answer = 0;
    for (; !pq.empty(); pq.pop()) {
        if (-pq.top().second > now) {
            now = -pq.top().first;
            answer++;
        }
    }
    printf("%d\n", answer);
}
