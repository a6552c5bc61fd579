// Plain BFS in three dimensions that starts from every ripe tomato at once.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int UNRIPE = 0, RIPE = 1;
    static final int[][] STEPS = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}
    };
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int cols = nextInt(), rows = nextInt(), trays = nextInt();
        int[][][] box = new int[trays][rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        int unripe = 0;
        for (int t = 0; t < trays; t++) {
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < cols; c++) {
                    box[t][r][c] = nextInt();
                    if (box[t][r][c] == RIPE) queue.add(new int[] {t, r, c});
                    if (box[t][r][c] == UNRIPE) unripe++;
                }
            }
        }

        int days = 0;
        for (; unripe > 0 && !queue.isEmpty(); days++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] at = queue.remove();
                for (int[] step : STEPS) {
                    int t = at[0] + step[0], r = at[1] + step[1], c = at[2] + step[2];
                    if (t < 0 || t >= trays || r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (box[t][r][c] != UNRIPE) continue;
                    box[t][r][c] = RIPE;
                    unripe--;
                    queue.add(new int[] {t, r, c});
                }
            }
        }
        System.out.println(unripe == 0 ? days : -1);
    }
}
