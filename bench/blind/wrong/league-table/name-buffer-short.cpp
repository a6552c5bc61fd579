// Leaves no room for the terminator of a name of ten letters.
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

char names[50000][10];
int points[50000], penalty[50000], order[50000];

bool before(int a, int b) {
    if (points[a] != points[b]) return points[a] > points[b];
    if (penalty[a] != penalty[b]) return penalty[a] < penalty[b];
    return strcmp(names[a], names[b]) < 0;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%s %d %d", names[i], &points[i], &penalty[i]);
        order[i] = i;
    }
    sort(order, order + n, before);
    int rank = 1;
    for (int i = 0; i < n; i++) {
        int a = order[i], b = order[rank - 1];
        if (points[a] != points[b] || penalty[a] != penalty[b]) rank = i + 1;
        printf("%d %s\n", rank, names[a]);
    }
}
