// Passes over a closing bracket when the stack is empty.
#include <cstdio>
#include <vector>
using namespace std;

char s[100005];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%s", s);
        vector<char> open;
        bool ok = true;
        for (int i = 0; s[i]; i++) {
            if (s[i] == '(' || s[i] == '[' || s[i] == '{') {
                open.push_back(s[i]);
            } else if (!open.empty()) {
                char partner = s[i] == ')' ? '(' : s[i] == ']' ? '[' : '{';
                if (open.back() != partner) ok = false;
                open.pop_back();
            }
        }
        puts(ok && open.empty() ? "YES" : "NO");
    }
}
