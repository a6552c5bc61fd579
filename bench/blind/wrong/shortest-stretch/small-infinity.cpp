// Takes 10,001, from the bound on the values, as an infinite length.
#include <cstdio>
#include <queue>
using namespace std;

const int INF = 10001;

int main() {
    int n, s, sum = 0, best = INF;
    scanf("%d %d", &n, &s);
    queue<int> window;
    while (n--) {
        int x;
        scanf("%d", &x);
        window.push(x);
        sum += x;
        while (sum >= s) {
            if ((int)window.size() < best) best = window.size();
            sum -= window.front();
            window.pop();
        }
    }
    printf("%d\n", best == INF ? 0 : best);
}
