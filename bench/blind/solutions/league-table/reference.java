import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static class Player implements Comparable<Player> {
        String name;
        int points;
        int penalty;

        @Override
        public int compareTo(Player other) {
            if (points != other.points) return Integer.compare(other.points, points);
            if (penalty != other.penalty) return Integer.compare(penalty, other.penalty);
            return name.compareTo(other.name);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        Player[] players = new Player[n];
        for (int i = 0; i < n; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            players[i] = new Player();
            players[i].name = line.nextToken();
            players[i].points = Integer.parseInt(line.nextToken());
            players[i].penalty = Integer.parseInt(line.nextToken());
        }
        Arrays.sort(players);
        StringBuilder out = new StringBuilder();
        Player leader = null;
        int rank = 0;
        for (int i = 0; i < n; i++) {
            Player p = players[i];
            if (leader == null || p.points != leader.points || p.penalty != leader.penalty) {
                leader = p;
                rank = i + 1;
            }
            out.append(rank).append(' ').append(p.name).append('\n');
        }
        System.out.print(out);
    }
}
