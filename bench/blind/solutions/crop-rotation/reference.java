import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;

public class Main {
    static final StreamTokenizer IN = new StreamTokenizer(new BufferedInputStream(System.in));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int years = nextInt();
        int crops = nextInt();
        long best = 0;
        long runnerUp = 0;
        int bestCrop = -1;
        for (int year = 0; year < years; year++) {
            long first = Long.MIN_VALUE;
            long second = Long.MIN_VALUE;
            int firstCrop = -1;
            for (int crop = 0; crop < crops; crop++) {
                long total = nextInt() + (crop == bestCrop ? runnerUp : best);
                second = Math.max(second, Math.min(first, total));
                if (total > first) {
                    first = total;
                    firstCrop = crop;
                }
            }
            best = first;
            runnerUp = second;
            bestCrop = firstCrop;
        }
        System.out.println(best);
    }
}
