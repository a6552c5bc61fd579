// Union-find: every cabbage needs a worm, and each merge of two groups saves one.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int EMPTY = 0;
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    static int root(int[] parent, int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    static int solveTest() throws IOException {
        int width = nextInt(), height = nextInt(), cabbages = nextInt();
        int[][] field = new int[width + 2][height + 2]; // An empty rim spares bounds checks.
        int[] parent = new int[cabbages + 1];
        int worms = cabbages;
        for (int id = 1; id <= cabbages; id++) {
            int x = nextInt() + 1, y = nextInt() + 1;
            field[x][y] = parent[id] = id;
            int[] neighbours = {field[x - 1][y], field[x + 1][y], field[x][y - 1], field[x][y + 1]};
            for (int other : neighbours) {
                if (other == EMPTY || root(parent, other) == id) continue;
                parent[root(parent, other)] = id;
                worms--;
            }
        }
        return worms;
    }

    public static void main(String[] args) throws IOException {
        for (int tests = nextInt(); tests > 0; tests--) System.out.println(solveTest());
    }
}
