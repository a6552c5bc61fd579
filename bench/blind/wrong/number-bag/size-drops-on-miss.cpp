// Lowers the size even when the number to remove is absent.
#include <cstdio>
#include <map>
using namespace std;

map<int, int> copies;
int total;

void takeOut(int x) {
    if (--copies[x] <= 0) copies.erase(x);
    total--;
}

int main() {
    int q, x;
    char op[10];
    scanf("%d", &q);
    while (q--) {
        scanf("%s", op);
        if (op[0] != 's' && op[0] != 'p') scanf("%d", &x);
        if (op[0] == 'a') {
            copies[x]++;
            total++;
        } else if (op[0] == 'r') {
            takeOut(x);
        } else if (op[0] == 's') {
            printf("%d\n", total);
        } else if (op[0] == 'c') {
            auto it = copies.lower_bound(x);
            if (it == copies.end()) puts("none");
            else printf("%d\n", it->first);
        } else if (copies.empty()) {
            puts("none");
        } else {
            printf("%d\n", copies.rbegin()->first);
            takeOut(copies.rbegin()->first);
        }
    }
}
