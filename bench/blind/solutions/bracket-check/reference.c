#include <stdbool.h>
#include <stdio.h>

static char text[100001], expected[100001];

static bool balanced(void) {
    int depth = 0;
    for (const char *c = text; *c; c++) {
        if (*c == '(') expected[depth++] = ')';
        else if (*c == '[') expected[depth++] = ']';
        else if (*c == '{') expected[depth++] = '}';
        else if (depth == 0 || expected[--depth] != *c) return false;
    }
    return depth == 0;
}

int main(void) {
    int tests;
    scanf("%d", &tests);
    while (tests--) {
        scanf("%100000s", text);
        puts(balanced() ? "YES" : "NO");
    }
    return 0;
}
