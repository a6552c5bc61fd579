#include <stdio.h>
#include <string.h>

static char text[500001], joined[1000002];
static int z[1000002];

int main(void) {
    scanf("%500000s %500000s", text, joined);
    int m = strlen(joined);
    strcat(joined, "#");
    strcat(joined, text);
    int count = 0, left = 0, right = 0;
    for (int i = 1; joined[i]; i++) {
        if (i < right) z[i] = z[i - left] < right - i ? z[i - left] : right - i;
        while (joined[z[i]] == joined[i + z[i]]) z[i]++;
        if (i + z[i] > right) {
            left = i;
            right = i + z[i];
        }
        count += z[i] == m;
    }
    printf("%d\n", count);
    return 0;
}
