// Plain BFS that enters a room once it is both lit and next to a room already entered.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

public class Main {
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    /** Adds a room to one set and tells whether that has just put it in both. */
    static boolean completes(int room, BitSet set, BitSet other) {
        if (set.get(room)) return false;
        set.set(room);
        return other.get(room);
    }

    public static void main(String[] args) throws IOException {
        int width = nextInt() + 2; // A rim of rooms that stay dark spares bounds checks.
        Map<Integer, List<Integer>> switches = new HashMap<>();
        for (int left = nextInt(); left > 0; left--) {
            int room = nextInt() * width + nextInt();
            int light = nextInt() * width + nextInt();
            switches.computeIfAbsent(room, key -> new ArrayList<>()).add(light);
        }

        int start = width + 1;
        BitSet lit = new BitSet(), reached = new BitSet();
        lit.set(start);
        reached.set(start);
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int room = queue.remove();
            for (int light : switches.getOrDefault(room, List.of())) {
                if (completes(light, lit, reached)) queue.add(light);
            }
            for (int near : new int[] {room - width, room - 1, room + 1, room + width}) {
                if (completes(near, reached, lit)) queue.add(near);
            }
        }
        System.out.println(lit.cardinality());
    }
}
