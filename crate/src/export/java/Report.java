
    private static volatile double untilMs = Double.POSITIVE_INFINITY;
    /** When nothing has moved for this long, not even a timeout is left to change that. */
    private static final double STUCK_AFTER_MS = $STUCK_AFTER;

    /** Starts the clock, waits until nothing more can happen, reports, and ends the JVM. */
    static void runAndReport() throws InterruptedException {
        // The loads get a moment to start their threads.
        startNanos = System.nanoTime() + MILLISECONDS.toNanos(30 + LOADS.size());
        untilMs = $UNTIL;
        LOADS.forEach(Thread::start);
        String ending = awaitEnding();
        untilMs = 0;
        THREADS.values().forEach(threads -> settle(threads.executor));
        System.out.println(printsJson ? json() : summary(ending));
        System.exit(0);
    }

    /** What would happen after the end must not change the report while it is being written. */
    private static void stopIfOver() {
        while (now() > untilMs) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    private static String awaitEnding() throws InterruptedException {
        int tasksSeen = 0;
//? reportCounter(
        long counted = 0;
//.
        for (int quietMs = 0; now() < untilMs; quietMs += 5) {
            NANOSECONDS.sleep((long) (Math.min(5, untilMs - now()) * 1e6));
//? startMain(
            if (onlyDaemonsAreLeft()) return "Only daemon threads are left";
//.
            if (TASKS.size() > $MOST_TASKS) return "Stopped: too many tasks to list";
            if (TASKS.size() > tasksSeen || !Load.TURNS.isEmpty() || RUNNING.stream().anyMatch(Task::isBusy)) {
                quietMs = 0;
            }
            tasksSeen = TASKS.size();
//? startClient(
            if (THINKING.get() > 0) quietMs = 0;
//.
//? reportCounter(
            if (counted != countedSoFar()) quietMs = 0;
            counted = countedSoFar();
//.
            if (quietMs == 250 && noTaskIs("unfinished") && noTaskIs("dropped")) return "Finished";
            if (quietMs > STUCK_AFTER_MS) return noTaskIs("unfinished") ? "Finished" : "Stuck";
        }
        return "Time is up";
    }

    private static boolean noTaskIs(String outcome) {
        THREADS.values().forEach(threads -> settle(threads.executor));
        return List.copyOf(TASKS).stream().noneMatch(task -> task.outcome.equals(outcome));
    }

    private static String summary(String ending) {
        Map<String, Integer> outcomes = new TreeMap<>();
        double endMs = 0;
        for (Task task : List.copyOf(TASKS)) {
            outcomes.merge(task.outcome, 1, Integer::sum);
            if (task.endedMs != null) endMs = Math.max(endMs, task.endedMs);
        }
        StringJoiner lines = new StringJoiner(System.lineSeparator());
        lines.add(String.format("%s. The last task ended at %.3f s.", ending, endMs / 1000));
        outcomes.forEach((outcome, count) -> lines.add("  " + count + " " + outcome));
        THREADS.forEach((name, threads) -> lines.add(String.format("%s: largest pool size %d, threads created %d",
                name, threads.largestPoolSize(), threads.threadsCreated())));
//? reportCounter(
        COUNTERS.forEach((name, it) -> lines.add(name + ": " + it.value().get() + " of " + it.expected()));
//.
        return lines.toString();
    }

    private static String json() {
        StringJoiner executors = new StringJoiner(",", "{", "}"), tasks = new StringJoiner(",", "[", "]");
        THREADS.forEach((name, threads) -> executors.add(json(name) + ":{\"largestPoolSize\":"
                + threads.largestPoolSize() + ",\"threadsCreated\":" + threads.threadsCreated() + "}"));
        String[] keys = "task thread submittedMs startedMs endedMs outcome error input result thrown".split(" ");
        for (Task task : List.copyOf(TASKS)) {
            Object[] row = {task.name, task.thread == null ? null : task.thread.getName(),
                    task.submittedMs, task.startedMs, task.endedMs, task.outcome,
                    task.thrown == null ? null : task.thrown.getClass().getSimpleName(),
                    task.input, task.result, task.thrown};
            StringJoiner fields = new StringJoiner(",", "{", "}");
            for (int i = 0; i < keys.length; i++) {
                // The last three are left out when they are null.
                if (row[i] != null || i < keys.length - 3) fields.add(json(keys[i]) + ":" + json(row[i]));
            }
//? markFor( | forgetMark( | noteRead(
            List<String> reads = List.copyOf(task.reads).stream().map(Harness::json).toList();
            if (!reads.isEmpty()) fields.add("\"reads\":" + reads);
//.
            tasks.add(fields.toString());
        }
//? reportCounter(
        StringJoiner counters = new StringJoiner(",", "{", "}");
        COUNTERS.forEach((name, it) -> counters.add(
                json(name) + ":{\"expected\":" + it.expected() + ",\"value\":" + it.value().get() + "}"));
        return "{\"executors\":" + executors + ",\"counters\":" + counters + ",\"tasks\":" + tasks + "}";
//:
        return "{\"executors\":" + executors + ",\"tasks\":" + tasks + "}";
//.
    }

    private static String json(Object value) {
        if (value instanceof Throwable thrown) {
            StringJoiner chain = new StringJoiner(": ");
            for (Throwable e = thrown; e != null; e = e.getCause()) chain.add(e.getClass().getSimpleName());
            return json(chain.toString());
        }
        if (!(value instanceof String text)) return String.valueOf(value);
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            quoted.append(isPlain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
        }
        return quoted + "\"";
    }
}
