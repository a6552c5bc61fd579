// Label the islands by recursive DFS, then run a BFS over the sea from every land cell.

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIZE = 100, SEA = 0, UNLABELLED = 1 };

typedef struct {
    int row, column, length;
} Step;

static const int ROW_STEP[] = {-1, 1, 0, 0};
static const int COLUMN_STEP[] = {0, 0, -1, 1};

static int size;
static int map[MAX_SIZE][MAX_SIZE];

static bool inside(int row, int column) {
    return 0 <= row && row < size && 0 <= column && column < size;
}

static void label_island(int row, int column, int label) {
    if (!inside(row, column) || map[row][column] != UNLABELLED) return;
    map[row][column] = label;
    for (int way = 0; way < 4; way++) {
        label_island(row + ROW_STEP[way], column + COLUMN_STEP[way], label);
    }
}

// The fewest sea cells from this land cell to another island; INT_MAX if the sea leads to none.
static int bridge_from(int start_row, int start_column) {
    static bool seen[MAX_SIZE][MAX_SIZE];
    static Step queue[MAX_SIZE * MAX_SIZE];
    memset(seen, 0, sizeof seen);
    int home = map[start_row][start_column], head = 0, tail = 0;
    queue[tail++] = (Step){start_row, start_column, 0};
    while (head < tail) {
        Step at = queue[head++];
        for (int way = 0; way < 4; way++) {
            int row = at.row + ROW_STEP[way], column = at.column + COLUMN_STEP[way];
            if (!inside(row, column) || seen[row][column] || map[row][column] == home) continue;
            if (map[row][column] != SEA) return at.length;
            seen[row][column] = true;
            queue[tail++] = (Step){row, column, at.length + 1};
        }
    }
    return INT_MAX;
}

int main(void) {
    if (scanf("%d", &size) != 1) return 1;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (scanf("%d", &map[row][column]) != 1) return 1;
        }
    }

    int label = UNLABELLED;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (map[row][column] == UNLABELLED) label_island(row, column, ++label);
        }
    }

    int shortest = INT_MAX;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (map[row][column] == SEA) continue;
            int length = bridge_from(row, column);
            if (length < shortest) shortest = length;
        }
    }
    printf("%d\n", shortest);
    return 0;
}
