// Label the islands by recursive DFS, then run a BFS over the sea from every land cell.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Main {
    private static final int SEA = 0;
    private static final int UNLABELLED = 1;
    private static final int[][] WAYS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private static int size;
    private static int[][] map;

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        size = Integer.parseInt(input.readLine());
        map = new int[size][];
        for (int row = 0; row < size; row++) {
            String[] tokens = input.readLine().split(" ");
            map[row] = Arrays.stream(tokens).mapToInt(Integer::parseInt).toArray();
        }

        int label = UNLABELLED;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (map[row][column] == UNLABELLED) labelIsland(row, column, ++label);
            }
        }

        int shortest = Integer.MAX_VALUE;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (map[row][column] != SEA) shortest = Math.min(shortest, bridgeFrom(row, column));
            }
        }
        System.out.println(shortest);
    }

    private static boolean inside(int row, int column) {
        return 0 <= row && row < size && 0 <= column && column < size;
    }

    private static void labelIsland(int row, int column, int label) {
        if (!inside(row, column) || map[row][column] != UNLABELLED) return;
        map[row][column] = label;
        for (int[] way : WAYS) labelIsland(row + way[0], column + way[1], label);
    }

    /** The fewest sea cells from this land cell to another island; MAX_VALUE if there is no way. */
    private static int bridgeFrom(int startRow, int startColumn) {
        int home = map[startRow][startColumn];
        boolean[][] seen = new boolean[size][size];
        Queue<Step> queue = new ArrayDeque<>();
        queue.add(new Step(startRow, startColumn, 0));
        while (!queue.isEmpty()) {
            Step at = queue.remove();
            for (int[] way : WAYS) {
                int row = at.row + way[0];
                int column = at.column + way[1];
                if (!inside(row, column) || seen[row][column] || map[row][column] == home) continue;
                if (map[row][column] != SEA) return at.length;
                seen[row][column] = true;
                queue.add(new Step(row, column, at.length + 1));
            }
        }
        return Integer.MAX_VALUE;
    }

    private static final class Step {
        final int row;
        final int column;
        final int length;

        Step(int row, int column, int length) {
            this.row = row;
            this.column = column;
            this.length = length;
        }
    }
}
