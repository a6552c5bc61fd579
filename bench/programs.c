/* The programs that are measured. One of the macros below chooses which this is. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int main(void) {
#if defined(GENERATE)
    printf("%d %d\n", getpid() % 1000, (int)(clock() % 1000));
#else
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 1;
#if defined(SUM)
    printf("%ld\n", a + b + SUM);
#elif defined(BURN)
    /* a + b, after as many microseconds of CPU time as BURN says. */
    while (clock() < BURN * (CLOCKS_PER_SEC / 1000000.0)) {}
    printf("%ld\n", a + b);
#elif defined(PRINT)
    /* a blocks of 50,000 bytes in short lines, then b, to the descriptor that PRINT names. */
    static char block[50000];
    for (size_t at = 0; at < sizeof block; at += 10) memcpy(block + at, "1234 5678\n", 10);
    while (a--) {
        if (write(PRINT, block, sizeof block) < 0) return 1;
    }
    printf("%ld\n", b);
#endif
#endif
}
