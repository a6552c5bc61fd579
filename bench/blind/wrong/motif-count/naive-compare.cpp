// Compares the motif afresh at every position, which is quadratic on repetitive text.
#include <cstdio>
#include <cstring>
using namespace std;

char text[500001], motif[500001];

int main() {
    scanf("%s %s", text, motif);
    int n = strlen(text), m = strlen(motif), answer = 0;
    for (int i = 0; i + m <= n; i++) {
        int j = 0;
        while (j < m && text[i + j] == motif[j]) j++;
        if (j == m) answer++;
    }
    printf("%d\n", answer);
}
