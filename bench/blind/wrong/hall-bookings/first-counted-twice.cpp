// Accepts the first request before the loop and then looks at it again.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Booking {
    int start, end;
    bool operator<(const Booking &o) const { return end == o.end ? start < o.start : end < o.end; }
};

int main() {
    int n;
    scanf("%d", &n);
    vector<Booking> v(n);
    for (auto &b : v) scanf("%d %d", &b.start, &b.end);
    sort(v.begin(), v.end());
    int answer = 1, finish = v[0].end;
    for (auto &b : v) {
        if (b.start < finish) continue;
        finish = b.end;
        answer++;
    }
    printf("%d\n", answer);
}
