#include <algorithm>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> words(n);
    for (auto &word : words) cin >> word;
    sort(words.begin(), words.end());
    vector<tuple<int, int, int>> runs;
    for (int i = 0, j = 0; i < n; i = j) {
        while (j < n && words[j] == words[i]) j++;
        int length = words[i].size();
        if (length >= m) runs.emplace_back(i - j, -length, i);
    }
    sort(runs.begin(), runs.end());
    cout << runs.size() << '\n';
    for (auto &run : runs) cout << words[get<2>(run)] << '\n';
}
