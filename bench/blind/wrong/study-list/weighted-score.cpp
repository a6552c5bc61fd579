// Ranks by frequency times length rather than by frequency and then length.
#include <iostream>
#include <map>
#include <set>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    map<string, int> score;
    while (n--) {
        string word;
        cin >> word;
        if ((int)word.size() >= m) score[word] += word.size();
    }
    set<pair<int, string>> ordered;
    for (auto &[word, value] : score) ordered.insert({-value, word});
    cout << ordered.size() << '\n';
    for (auto &entry : ordered) cout << entry.second << '\n';
}
