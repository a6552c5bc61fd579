/** Put after a Java source. */
final class HarnessMutants extends java.lang.Thread {
    private static final char[] SWITCHES = java.lang.System.getenv("HARNESS_MUTANTS").toCharArray();
    private static final boolean TRACING = java.lang.System.getenv("HARNESS_TRACE") != null;
    private static final long[] STEPS = new long[HM_BODIES];
    private static long stepsLeft = java.lang.Long.parseLong(java.lang.System.getenv("HARNESS_STEPS"));

    static {
        java.lang.Runtime.getRuntime().addShutdownHook(new HarnessMutants());
    }

    /** Reports. Joining strings with `+` would add to the start of every run. */
    @Override
    public void run() {
        java.lang.StringBuilder report = new java.lang.StringBuilder("\nharness-mutants ");
        report.append(SWITCHES);
        for (long steps : STEPS) report.append(' ').append(steps);
        java.lang.System.err.println(report);
    }

    static void step(int body) {
        STEPS[body]++;
        if (--stepsLeft < 0) {
            java.lang.System.err.println("\nharness-mutants stopped");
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
