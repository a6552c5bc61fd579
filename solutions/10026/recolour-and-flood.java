// Plain BFS flood fill, run on the picture and again on a copy with green turned to red.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final char ERASED = '.';
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void erase(char[][] grid, int row, int col) {
        int n = grid.length;
        char colour = grid[row][col];
        grid[row][col] = ERASED;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] != colour) continue;
                grid[r][c] = ERASED;
                queue.add(new int[] {r, c});
            }
        }
    }

    static int countRegions(String[] picture) {
        char[][] grid = Arrays.stream(picture).map(String::toCharArray).toArray(char[][]::new);
        int regions = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid.length; c++) {
                if (grid[r][c] == ERASED) continue;
                erase(grid, r, c);
                regions++;
            }
        }
        return regions;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        String[] normal = new String[n], colourBlind = new String[n];
        for (int r = 0; r < n; r++) {
            normal[r] = in.next();
            colourBlind[r] = normal[r].replace('G', 'R');
        }
        System.out.println(countRegions(normal) + " " + countRegions(colourBlind));
    }
}
