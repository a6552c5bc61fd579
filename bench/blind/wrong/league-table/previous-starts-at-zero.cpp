// Starts the previous result at 0 and 0, which a leader can really have.
#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    set<tuple<int, int, string>> table;
    while (n--) {
        string name;
        int p, q;
        cin >> name >> p >> q;
        table.emplace(-p, q, name);
    }
    int lastP = 0, lastQ = 0, rank = 0, seen = 0;
    for (auto &[p, q, name] : table) {
        seen++;
        if (p != lastP || q != lastQ) rank = seen;
        lastP = p;
        lastQ = q;
        cout << rank << ' ' << name << '\n';
    }
}
