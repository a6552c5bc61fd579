// Dijkstra's algorithm on the number line, where a step costs 1 and a doubling costs 0.
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int LIMIT = 100_000;

    static int leastTime(int start, int target) {
        boolean[] settled = new boolean[LIMIT + 1];
        // An entry is {time, position}.
        Queue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        heap.add(new int[] {0, start});
        while (true) {
            int[] entry = heap.remove();
            int time = entry[0], x = entry[1];
            if (x == target) return time;
            if (settled[x]) continue;
            settled[x] = true;
            if (2 * x <= LIMIT) heap.add(new int[] {time, 2 * x});
            if (x < LIMIT) heap.add(new int[] {time + 1, x + 1});
            if (x > 0) heap.add(new int[] {time + 1, x - 1});
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(leastTime(in.nextInt(), in.nextInt()));
    }
}
