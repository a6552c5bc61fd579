/** Put after a Java source. */
final class HarnessMutants extends java.lang.Thread {
    private static final char[] SWITCHES = java.lang.System.getenv("HARNESS_MUTANTS").toCharArray();
    private static final boolean TRACING = java.lang.System.getenv("HARNESS_TRACE") != null;
    private static final long MOST_STEPS =
        java.lang.Long.parseLong(java.lang.System.getenv("HARNESS_STEPS"));
    private static long stepsLeft = MOST_STEPS;

    static {
        java.lang.Runtime.getRuntime().addShutdownHook(new HarnessMutants());
    }

    /** Reports. Joining strings with `+` would add 30 ms to the start of every run. */
    @Override
    public void run() {
        long steps = stepsLeft < 0 ? -1 : MOST_STEPS - stepsLeft;
        java.lang.StringBuilder report = new java.lang.StringBuilder("\nharness-mutants ");
        java.lang.System.err.println(report.append(steps).append(' ').append(SWITCHES));
    }

    static void step() {
        if (--stepsLeft < 0) {
            new HarnessMutants().run();
            java.lang.Runtime.getRuntime().halt(1);
        }
    }

    static boolean on(int id) {
        return SWITCHES[id] == '1';
    }

    static boolean take(int id) {
        if (TRACING) SWITCHES[id] = '0';
        return !TRACING;
    }

    static long narrow(int id, long value) {
        return on(id) && value != (int) value && take(id) ? (int) value : value;
    }

    static char narrow(int id, char value) { return value; }
    static byte narrow(int id, byte value) { return value; }
    static short narrow(int id, short value) { return value; }
    static int narrow(int id, int value) { return value; }
    static float narrow(int id, float value) { return value; }
    static double narrow(int id, double value) { return value; }
    static <T> T narrow(int id, T value) { return value; }
}
