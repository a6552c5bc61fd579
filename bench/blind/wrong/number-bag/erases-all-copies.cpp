// Removes by value, which erases every copy.
#include <iostream>
#include <set>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, x;
    cin >> q;
    multiset<int> s;
    while (q--) {
        string op;
        cin >> op;
        if (op == "add") {
            cin >> x;
            s.insert(x);
        } else if (op == "remove") {
            cin >> x;
            s.erase(x);
        } else if (op == "ceil") {
            cin >> x;
            auto it = s.lower_bound(x);
            if (it == s.end()) cout << "none\n";
            else cout << *it << '\n';
        } else if (op == "size") {
            cout << s.size() << '\n';
        } else if (s.empty()) {
            cout << "none\n";
        } else {
            cout << *s.rbegin() << '\n';
            s.erase(--s.end());
        }
    }
}
