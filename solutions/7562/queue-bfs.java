// Plain BFS over the squares of the board, with the knight's eight jumps as edges.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int UNSEEN = -1;
    static final int[][] JUMPS = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
    };

    static int fewestMoves(int size, int[] start, int[] target) {
        int[][] moves = new int[size][size];
        for (int[] row : moves) Arrays.fill(row, UNSEEN);
        moves[start[0]][start[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (moves[target[0]][target[1]] == UNSEEN) {
            int[] at = queue.remove();
            for (int[] jump : JUMPS) {
                int r = at[0] + jump[0], c = at[1] + jump[1];
                if (r < 0 || r >= size || c < 0 || c >= size || moves[r][c] != UNSEEN) continue;
                moves[r][c] = moves[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return moves[target[0]][target[1]];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int tests = in.nextInt(); tests > 0; tests--) {
            int size = in.nextInt();
            int[] start = {in.nextInt(), in.nextInt()};
            int[] target = {in.nextInt(), in.nextInt()};
            System.out.println(fewestMoves(size, start, target));
        }
    }
}
