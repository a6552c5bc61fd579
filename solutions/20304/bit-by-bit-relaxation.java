// Dynamic programming: after round b, each distance allows for flips of bits 0 to b.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main {
    static final int BITS = 20;
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int largest = nextInt();
        int[] distance = new int[1 << BITS];
        Arrays.fill(distance, BITS);
        for (int left = nextInt(); left > 0; left--) distance[nextInt()] = 0;

        for (int bit = 0; bit < BITS; bit++) {
            for (int x = 0; x < distance.length; x++) {
                distance[x] = Math.min(distance[x], distance[x ^ (1 << bit)] + 1);
            }
        }
        System.out.println(Arrays.stream(distance, 0, largest + 1).max().getAsInt());
    }
}
