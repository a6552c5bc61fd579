// Saves a length only when it gives exactly K pieces.
#include <iostream>
using namespace std;

long long ribbon[10001];

int main() {
    int n, k;
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> ribbon[i];
    long long low = 1, high = 2000000000, answer = 0;
    while (low <= high) {
        long long mid = (low + high) / 2, pieces = 0;
        for (int i = 0; i < n; i++) pieces += ribbon[i] / mid;
        if (pieces == k) answer = mid;
        if (pieces >= k) low = mid + 1;
        else high = mid - 1;
    }
    cout << answer << '\n';
}
