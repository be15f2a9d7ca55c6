/** Keeps the time, starts the load and notes what each task did. None of it is the lesson. */
class Harness {
    private static final List<Task> TASKS = Collections.synchronizedList(new ArrayList<>());
    private static final Set<Task> RUNNING = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger CALLERS = new AtomicInteger();
    private static volatile long startNanos;
    private static boolean printsJson;

    private static double now() {
        return (System.nanoTime() - startNanos) / 1e6;
    }

    static void log(String text) {
        if (printsJson) return;
        stopIfOver();
        System.out.printf("%8.3f s [%s] %s%n", now() / 1000, Thread.currentThread().getName(), text);
    }

    /** Loads the classes that the first tasks would otherwise have to wait for. */
    static void warmUp(String[] args) throws Exception {
        printsJson = List.of(args).contains("--json");
        Threads threads = new Threads("warm-up-%d", 1);
        ExecutorService pool = new Recorded(Executors.newCachedThreadPool(threads));
        pool.submit(task("warm-up", () -> String.format("%.3f", now()))).get();
        pool.submit(task("warm-up", () -> Thread.sleep(1))).get();
        // The first + on strings takes tens of milliseconds.
        pool.submit(task("warm-up", () -> nextCallerName() + pool)).get();
//? namedVirtualThreads(
        // Starts the scheduler, and its timer.
        try (ExecutorService virtual = Executors.newVirtualThreadPerTaskExecutor()) {
            virtual.submit(task("warm-up", () -> Thread.sleep(1)));
        }
//.
//? CompletableFuture
        CompletableFuture.supplyAsync(task("warm-up", () -> "up"), pool).thenApply(it -> it).join();
//.
//? .orTimeout( | .completeOnTimeout(
        if (Runtime.version().feature() >= 25) { // before, its thread would use up the name Thread-0
            new CompletableFuture<>().orTimeout(1, MILLISECONDS).exceptionally(e -> null).join();
        }
//.
        pool.shutdown();
        TASKS.clear();
        CALLERS.set(0);
//? compute(
        calibrate();
//.
    }
//? sleepFor( | new Attempts(

    static void sleepFor(double millis) throws InterruptedException {
        Thread.sleep((long) millis, (int) (millis % 1 * 999_999));
    }
//.
//? compute(

    private static final Semaphore PROCESSORS = new Semaphore($CPUS, true);
    private static double roundsPerMilli;
    private static volatile long sink = 1;

    /** An amount of work, not a wait: it takes longer when threads have to share processors. */
    static void compute(double millis) {
//? namedVirtualThreads(
        Task.CURRENT.get().isComputing = true;
//.
        for (double left = millis; left > 0; left -= 2) {
//? namedVirtualThreads(
            if (Thread.currentThread().isVirtual()) {
                // Parking would give its carrier away, which computing never does.
                while (!PROCESSORS.tryAcquire()) Thread.onSpinWait();
            } else {
                PROCESSORS.acquireUninterruptibly();
            }
//:
            PROCESSORS.acquireUninterruptibly();
//.
            crunch((long) (Math.min(left, 2) * roundsPerMilli));
            PROCESSORS.release();
        }
//? namedVirtualThreads(
        Task.CURRENT.get().isComputing = false;
//.
    }

    private static void crunch(long rounds) {
        long bits = sink;
        for (long round = 0; round < rounds; round++) bits = (bits ^ bits >>> 29) * 31 + round;
        sink = bits;
    }

    /** The fastest of many tries is one that was compiled, and that nothing interrupted. */
    private static void calibrate() {
        for (int attempt = 0; attempt < 1000; attempt++) {
            double before = now();
            crunch(100_000);
            roundsPerMilli = Math.max(roundsPerMilli, 100_000 / Math.max(now() - before, 0.001));
        }
    }
//.
//? withAnyValue(

    /** The scenario gives a value to a future of Void, which Java's types would not allow. */
    @SuppressWarnings("unchecked")
    static CompletableFuture<Object> withAnyValue(CompletableFuture<?> future) {
        return (CompletableFuture<Object>) future;
    }
//.
//? resultOf(

    /** Waits for a future that a task has returned, and ends as that future does. */
    static Object resultOf(Object returned) throws Exception {
        try {
            return returned instanceof Future<?> future ? future.get() : returned;
        } catch (ExecutionException e) {
            throw Task.<RuntimeException>unchecked(e.getCause());
        }
    }
//.
//? dice( | arrival(

    /** A draw depends on its place in the scenario and not on timing, so it is Poolscope's too. */
    record Dice(long state) {
        Dice child(long index) {
            return new Dice(new SplittableRandom(state + index * 0x9e3779b97f4a7c15L).nextLong());
        }

        Dice forGap() { return child(0); }
        Dice forTask() { return child(1); }
        double chance() { return ((state >>> 12) + 0.5) / (1L << 52); }
        double exponential(double mean) { return -mean * Math.log(chance()); }
//? .uniform(
        double uniform(double min, double max) { return min + (max - min) * chance(); }
//.
//? .logNormal(

        double logNormal(double median, double p99) {
            double normal = Math.sqrt(exponential(2)) * Math.cos(2 * Math.PI * child(0).chance());
            return median * Math.pow(p99 / median, normal / 2.326347874040841);
        }
//.
    }

    static Dice arrival(int load, long number) {
        return new Dice(0).child($SEED).child(load).child(number);
    }

    static Dice dice(long step) {
        return dice(step, 0);
    }

    /** For this step of the running task, and this item of a fan-out. */
    static Dice dice(long step, int item) {
        Task task = Task.CURRENT.get();
        Dice dice = task.dice.child(step);
        if (task.turns > 0 || item > 0) dice = dice.child(task.turns).child(item + 1);
//? new Attempts(
        int depth = 0;
        for (Attempts retry : task.retries) {
            if (retry.failures > 0) dice = dice.child(retry.failures << 32 | depth);
            depth++;
        }
//.
        return dice;
    }
//? nextTurn(

    /** Each turn of a loop gets draws of its own. */
    static void nextTurn() {
        Task.CURRENT.get().turns++;
    }
//.
//.
