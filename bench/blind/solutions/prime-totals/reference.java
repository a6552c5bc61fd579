import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;

public class Main {
    static final int LIMIT = 1_000_000;
    static final StreamTokenizer IN = new StreamTokenizer(new BufferedInputStream(System.in));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        boolean[] composite = new boolean[LIMIT + 1];
        long[] total = new long[LIMIT + 1];
        for (int i = 2; i <= LIMIT; i++) {
            total[i] = total[i - 1];
            if (composite[i]) continue;
            total[i] += i;
            for (int j = 2 * i; j <= LIMIT; j += i) composite[j] = true;
        }
        StringBuilder out = new StringBuilder();
        for (int q = nextInt(); q > 0; q--) {
            int from = nextInt();
            int to = nextInt();
            out.append(total[to] - total[from - 1]).append('\n');
        }
        System.out.print(out);
    }
}
