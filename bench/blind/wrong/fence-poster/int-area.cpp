// Multiplies height by width in 32 bits.
#include <cstdio>
#include <stack>
using namespace std;

int h[100001];

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%d", &h[i]);
        stack<int> s;
        long long answer = 0;
        for (int i = 0; i <= n; i++) {
            while (!s.empty() && (i == n || h[s.top()] > h[i])) {
                int height = h[s.top()];
                s.pop();
                int width = s.empty() ? i : i - s.top() - 1;
                long long area = height * width;
                if (area > answer) answer = area;
            }
            s.push(i);
        }
        printf("%lld\n", answer);
    }
}
