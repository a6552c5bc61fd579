// Plain BFS with two queues: each second the fire spreads, and then the runner moves.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static Queue<int[]> find(char[][] map, char symbol) {
        Queue<int[]> cells = new ArrayDeque<>();
        for (int r = 0; r < map.length; r++) {
            for (int c = 0; c < map[r].length; c++) {
                if (map[r][c] == symbol) cells.add(new int[] {r, c});
            }
        }
        return cells;
    }

    /** Advances a frontier by one second and tells whether it stepped off the map. */
    static boolean advance(char[][] map, Queue<int[]> frontier) {
        boolean steppedOff = false;
        for (int left = frontier.size(); left > 0; left--) {
            int[] at = frontier.remove();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= map.length || c < 0 || c >= map[r].length) {
                    steppedOff = true;
                } else if (map[r][c] == '.') {
                    map[r][c] = '#';
                    frontier.add(new int[] {r, c});
                }
            }
        }
        return steppedOff;
    }

    static String escape(char[][] map) {
        Queue<int[]> fire = find(map, '*'), runner = find(map, '@');
        for (int seconds = 1; !runner.isEmpty(); seconds++) {
            advance(map, fire);
            if (advance(map, runner)) return Integer.toString(seconds);
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int tests = Integer.parseInt(in.readLine()); tests > 0; tests--) {
            int height = Integer.parseInt(in.readLine().split(" ")[1]);
            char[][] map = new char[height][];
            for (int r = 0; r < height; r++) map[r] = in.readLine().toCharArray();
            System.out.println(escape(map));
        }
    }
}
