// Walks back day by day to find a free one, which is quadratic when last days crowd.
#include <algorithm>
#include <cstdio>
using namespace std;

pair<int, int> job[200000];
bool busy[200001];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &job[i].second, &job[i].first);
    sort(job, job + n);
    long long sum = 0;
    for (int i = n - 1; i >= 0; i--) {
        for (int day = job[i].second; day >= 1; day--) {
            if (!busy[day]) {
                busy[day] = true;
                sum += job[i].first;
                break;
            }
        }
    }
    printf("%lld\n", sum);
}
