// One BFS from each corner, both stopping at walls; the two halves meet at the best cell.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Main {
    static final int FAR = 1_000_000_000;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Moves needed to reach each cell, when a wall can be entered but not left. */
    static int[][] distances(char[][] map, int row, int col) {
        int rows = map.length, cols = map[0].length;
        int[][] distance = new int[rows][cols];
        for (int[] line : distance) Arrays.fill(line, FAR);
        distance[row][col] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || distance[r][c] != FAR) continue;
                distance[r][c] = distance[at[0]][at[1]] + 1;
                if (map[r][c] == '0') queue.add(new int[] {r, c});
            }
        }
        return distance;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int rows = Integer.parseInt(size[0]), cols = Integer.parseInt(size[1]);
        char[][] map = new char[rows][];
        for (int r = 0; r < rows; r++) map[r] = in.readLine().toCharArray();

        int[][] fromStart = distances(map, 0, 0), fromGoal = distances(map, rows - 1, cols - 1);
        int best = FAR;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                best = Math.min(best, fromStart[r][c] + fromGoal[r][c] + 1);
            }
        }
        System.out.println(best == FAR ? -1 : best);
    }
}
