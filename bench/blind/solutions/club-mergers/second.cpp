#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> club(n + 1);
    vector<vector<int>> members(n + 1);
    for (int i = 1; i <= n; i++) {
        club[i] = i;
        members[i] = {i};
    }
    while (q--) {
        int type, a, b;
        scanf("%d %d", &type, &a);
        if (type == 3) {
            printf("%zu\n", members[club[a]].size());
            continue;
        }
        scanf("%d", &b);
        int large = club[a], small = club[b];
        if (type == 2) {
            puts(large == small ? "YES" : "NO");
        } else if (large != small) {
            if (members[large].size() < members[small].size()) swap(large, small);
            for (int student : members[small]) {
                club[student] = large;
                members[large].push_back(student);
            }
            members[small].clear();
        }
    }
}
