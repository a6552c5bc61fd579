// Plain BFS for the earliest even and odd arrival at each position; then follow the target.
// A step away and back takes two seconds, so any later time of the same parity works too.
#include <array>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr int LIMIT = 500'000, NEVER = 1'000'000'000;

int meeting_time(int seeker, int target) {
    std::vector<std::array<int, 2>> earliest(LIMIT + 1, {NEVER, NEVER});
    earliest[seeker][0] = 0;
    std::queue<std::pair<int, int>> queue;
    for (queue.emplace(seeker, 0); !queue.empty(); queue.pop()) {
        const auto [x, time] = queue.front();
        const int parity = (time + 1) % 2;
        for (const int near : {x - 1, x + 1, 2 * x}) {
            if (near < 0 || near > LIMIT || earliest[near][parity] != NEVER) continue;
            earliest[near][parity] = time + 1;
            queue.emplace(near, time + 1);
        }
    }
    for (int time = 0; target <= LIMIT; target += ++time) {
        if (earliest[target][time % 2] <= time) return time;
    }
    return -1;
}

int main() {
    int seeker, target;
    std::cin >> seeker >> target;
    std::cout << meeting_time(seeker, target) << '\n';
}
