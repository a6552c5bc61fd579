// Follow the picks, stamping each student with a clock: a walk that meets its own stamp has
// closed a cycle, and the difference in time is the cycle's length.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    while (tests--) {
        int n;
        std::cin >> n;
        std::vector<int> pick(n + 1), stamp(n + 1);
        for (int student = 1; student <= n; ++student) std::cin >> pick[student];

        int clock = 1, teamless = n;
        for (int first = 1; first <= n; ++first) {
            const int walk_began = clock;
            int student = first;
            for (; stamp[student] == 0; student = pick[student]) stamp[student] = clock++;
            if (stamp[student] >= walk_began) teamless -= clock - stamp[student];
        }
        std::cout << teamless << '\n';
    }
}
