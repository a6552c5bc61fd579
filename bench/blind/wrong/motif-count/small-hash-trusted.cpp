// Trusts a rolling hash with a small modulus and never compares the letters.
#include <iostream>
#include <string>
using namespace std;

const int MOD = 10007, BASE = 31;

int main() {
    string t, p;
    cin >> t >> p;
    int n = t.size(), m = p.size(), target = 0, power = 1;
    for (char c : p) {
        target = (target * BASE + c) % MOD;
        power = power * BASE % MOD;
    }
    int window = 0, count = 0;
    for (int i = 0; i < n; i++) {
        window = (window * BASE + t[i]) % MOD;
        if (i >= m) window = (window - t[i - m] * power % MOD + MOD) % MOD;
        if (i >= m - 1 && window == target) count++;
    }
    cout << count << '\n';
}
