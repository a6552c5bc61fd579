// BFS backwards from the target, so that the stored links already run in printing order.
#include <iostream>
#include <queue>
#include <vector>

constexpr int LIMIT = 100'000, UNSEEN = -1;

int main() {
    int start, target;
    std::cin >> start >> target;
    std::vector seconds(LIMIT + 1, UNSEEN), next(LIMIT + 1, UNSEEN);
    seconds[target] = 0;
    std::queue<int> queue;
    for (queue.push(target); seconds[start] == UNSEEN; queue.pop()) {
        const int x = queue.front();
        const auto arrive_from = [&](int from) {
            if (from < 0 || from > LIMIT || seconds[from] != UNSEEN) return;
            seconds[from] = seconds[x] + 1;
            next[from] = x;
            queue.push(from);
        };
        if (x % 2 == 0) arrive_from(x / 2);
        arrive_from(x + 1);
        arrive_from(x - 1);
    }

    std::cout << seconds[start] << '\n';
    for (int x = start; x != target; x = next[x]) std::cout << x << ' ';
    std::cout << target << '\n';
}
