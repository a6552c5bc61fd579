// Plain BFS over states of row, column and jumps used.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    // A move is {rows, columns, jumps it uses}.
    static final int[][] MOVES = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0},
        {-2, -1, 1}, {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1},
        {1, -2, 1}, {1, 2, 1}, {2, -1, 1}, {2, 1, 1}
    };
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    static int fewestActions(boolean[][] blocked, int maxJumps) {
        int rows = blocked.length, cols = blocked[0].length;
        boolean[][][] seen = new boolean[maxJumps + 1][rows][cols];
        seen[0][0][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        for (int actions = 0; !queue.isEmpty(); actions++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] at = queue.remove();
                if (at[0] == rows - 1 && at[1] == cols - 1) return actions;
                for (int[] move : MOVES) {
                    int r = at[0] + move[0], c = at[1] + move[1], jumps = at[2] + move[2];
                    if (r < 0 || r >= rows || c < 0 || c >= cols || jumps > maxJumps) continue;
                    if (blocked[r][c] || seen[jumps][r][c]) continue;
                    seen[jumps][r][c] = true;
                    queue.add(new int[] {r, c, jumps});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        int maxJumps = nextInt(), cols = nextInt(), rows = nextInt();
        boolean[][] blocked = new boolean[rows][cols];
        for (boolean[] row : blocked) {
            for (int c = 0; c < cols; c++) row[c] = nextInt() == 1;
        }
        System.out.println(fewestActions(blocked, maxJumps));
    }
}
