// Builds the failure table with if where it needs while.
#include <cstdio>
#include <cstring>
using namespace std;

char t[500001], p[500001];
int fail[500001];

int main() {
    scanf("%s %s", t, p);
    int n = strlen(t), m = strlen(p), count = 0;
    for (int i = 1, j = 0; i < m; i++) {
        if (j > 0 && p[i] != p[j]) j = fail[j - 1];
        if (p[i] == p[j]) fail[i] = ++j;
    }
    for (int i = 0, j = 0; i < n; i++) {
        while (j > 0 && t[i] != p[j]) j = fail[j - 1];
        if (t[i] == p[j]) j++;
        if (j == m) {
            count++;
            j = fail[j - 1];
        }
    }
    printf("%d\n", count);
}
