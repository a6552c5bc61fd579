// Erases what lower_bound finds without checking that it equals X.
#include <cstdio>
#include <set>
using namespace std;

multiset<int> bag;

int readInt() {
    int x;
    scanf("%d", &x);
    return x;
}

int main() {
    for (int q = readInt(); q > 0; q--) {
        char op[10];
        scanf("%s", op);
        if (op[0] == 'a') {
            bag.insert(readInt());
        } else if (op[0] == 's') {
            printf("%zu\n", bag.size());
        } else if (op[0] == 'r') {
            auto it = bag.lower_bound(readInt());
            if (it != bag.end()) bag.erase(it);
        } else if (op[0] == 'c') {
            auto it = bag.lower_bound(readInt());
            if (it != bag.end()) printf("%d\n", *it);
            else puts("none");
        } else if (!bag.empty()) {
            auto last = prev(bag.end());
            printf("%d\n", *last);
            bag.erase(last);
        } else {
            puts("none");
        }
    }
}
