// Keeps the stack from one string to the next.
#include <iostream>
#include <stack>
#include <string>
using namespace std;

stack<char> st;

int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        for (char c : s) {
            if (!st.empty() && c == ')' && st.top() == '(') st.pop();
            else if (!st.empty() && c == ']' && st.top() == '[') st.pop();
            else if (!st.empty() && c == '}' && st.top() == '{') st.pop();
            else st.push(c);
        }
        cout << (st.empty() ? "YES" : "NO") << '\n';
    }
}
