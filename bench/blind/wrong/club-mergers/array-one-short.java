// Sizes the array at 100,000, though students are numbered from 1.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    static int[] parent = new int[100000];

    static int find(int x) {
        return parent[x] < 0 ? x : find(parent[x]);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int q = Integer.parseInt(in.readLine().split(" ")[1]);
        Arrays.fill(parent, -1);
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            String[] words = in.readLine().split(" ");
            int a = find(Integer.parseInt(words[1]));
            if (words[0].equals("3")) {
                out.append(-parent[a]).append('\n');
                continue;
            }
            int b = find(Integer.parseInt(words[2]));
            if (words[0].equals("2")) {
                out.append(a == b ? "YES\n" : "NO\n");
            } else if (a != b) {
                int large = parent[a] <= parent[b] ? a : b;
                int small = a + b - large;
                parent[large] += parent[small];
                parent[small] = large;
            }
        }
        System.out.print(out);
    }
}
