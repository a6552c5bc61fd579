#include <cstdio>
#include <cstring>
#include <set>
using namespace std;

int main() {
    int q;
    scanf("%d", &q);
    multiset<int> bag;
    while (q--) {
        char command[8];
        scanf("%7s", command);
        if (strcmp(command, "size") == 0) {
            printf("%zu\n", bag.size());
        } else if (strcmp(command, "pop") == 0) {
            if (bag.empty()) {
                puts("none");
            } else {
                printf("%d\n", *bag.rbegin());
                bag.erase(prev(bag.end()));
            }
        } else {
            int x;
            scanf("%d", &x);
            auto at = bag.lower_bound(x);
            if (strcmp(command, "add") == 0) {
                bag.insert(at, x);
            } else if (strcmp(command, "remove") == 0) {
                if (at != bag.end() && *at == x) bag.erase(at);
            } else if (at == bag.end()) {
                puts("none");
            } else {
                printf("%d\n", *at);
            }
        }
    }
}
