// Calls the generic lower_bound on a multiset, which walks it in linear time.
#include <algorithm>
#include <cstdio>
#include <set>
using namespace std;

int main() {
    int q, x;
    char word[10];
    multiset<int> bag;
    scanf("%d", &q);
    while (q--) {
        scanf("%s", word);
        if (word[0] == 's') {
            printf("%d\n", (int)bag.size());
        } else if (word[0] == 'p') {
            if (bag.empty()) {
                puts("none");
                continue;
            }
            printf("%d\n", *bag.rbegin());
            bag.erase(--bag.end());
        } else {
            scanf("%d", &x);
            if (word[0] == 'a') bag.insert(x);
            if (word[0] == 'r' && bag.find(x) != bag.end()) bag.erase(bag.find(x));
            if (word[0] == 'c') {
                auto it = lower_bound(bag.begin(), bag.end(), x);
                if (it != bag.end()) printf("%d\n", *it);
                else puts("none");
            }
        }
    }
}
