// Plain BFS in three dimensions, blocking each cell as it is queued.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}
    };

    static String escape(char[][][] building, int[] start) {
        int floors = building.length, rows = building[0].length, cols = building[0][0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        for (int minutes = 1; !queue.isEmpty(); minutes++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] at = queue.remove();
                for (int[] step : STEPS) {
                    int f = at[0] + step[0], r = at[1] + step[1], c = at[2] + step[2];
                    if (f < 0 || f >= floors || r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (building[f][r][c] == 'E') return "Escaped in " + minutes + " minute(s).";
                    if (building[f][r][c] != '.') continue;
                    building[f][r][c] = '#';
                    queue.add(new int[] {f, r, c});
                }
            }
        }
        return "Trapped!";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            int floors = in.nextInt(), rows = in.nextInt(), cols = in.nextInt();
            if (floors == 0 && rows == 0 && cols == 0) break;
            char[][][] building = new char[floors][rows][];
            int[] start = null;
            for (int f = 0; f < floors; f++) {
                for (int r = 0; r < rows; r++) {
                    String line = in.next();
                    building[f][r] = line.toCharArray();
                    if (line.contains("S")) start = new int[] {f, r, line.indexOf('S')};
                }
            }
            System.out.println(escape(building, start));
        }
    }
}
