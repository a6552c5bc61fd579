// Stops as soon as the last tree is added, without shrinking that window.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, s;
    scanf("%d %d", &n, &s);
    vector<int> v(n);
    for (int &x : v) scanf("%d", &x);
    int start = 0, end = 0, sum = 0, answer = n + 1;
    while (end < n) {
        if (sum < s) sum += v[end++];
        else sum -= v[start++];
        if (sum >= s) answer = min(answer, end - start);
    }
    printf("%d\n", answer > n ? 0 : answer);
}
