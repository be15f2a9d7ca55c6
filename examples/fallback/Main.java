// A Poolscope scenario, for JDK 25.
//
//   java Main.java          prints its console and a summary
//   java Main.java --json   prints what happened to each task

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

public class Main extends Harness {
    static final ExecutorService io = recorded("io", new ThreadPoolExecutor(
            2, 4, // core and maximum pool size
            60, SECONDS, // keep-alive
            new LinkedBlockingQueue<>(10),
            namedThreads("io", "io-%d", 1),
            new ThreadPoolExecutor.AbortPolicy()));

    static Object page() {
        CompletableFuture<Object> prices = CompletableFuture.supplyAsync(task("fetchPrices", Main::fetchPrices), io)
                .orTimeout(1, SECONDS)
                .exceptionally(stage("useCache", Main::useCache)::apply);
        Object value = prices.join();
        log("showing " + value);
        return value;
    }

    static Object fetchPrices() throws InterruptedException {
        Thread.sleep(1500);
        return "fresh prices";
    }

    static Object useCache(Object value) {
        log("failed: " + value);
        return "cached prices";
    }

    public static void main(String[] args) throws Exception {
        warmUp(args);
        at(0, () -> {
            for (int i = 0; i < 2; i++) {
                double due = i * 250.0;
                sleepUntil(due);
                startCaller(task("page", Main::page));
            }
        });
        runAndReport();
    }
}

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
        CompletableFuture.supplyAsync(task("warm-up", () -> "up"), pool).thenApply(it -> it).join();
        if (Runtime.version().feature() >= 25) { // before, its thread would use up the name Thread-0
            new CompletableFuture<>().orTimeout(1, MILLISECONDS).exceptionally(e -> null).join();
        }
        pool.shutdown();
        TASKS.clear();
        CALLERS.set(0);
    }

    interface Action { void run() throws Exception; }
    interface Body { Object run(Object input) throws Exception; }

    static Task task(String name, Action method) {
        return task(name, () -> { method.run(); return null; });
    }

    static Task task(String name, Callable<?> method) {
        Task task = new Task(name, input -> method.call());
        task.list();
        return task;
    }

    /** A stage's function counts as a task only once it is submitted or called. */
    static Task stage(String name, Body method) {
        return new Task(name, method);
    }

    /** One run of a method, in whichever shape an executor or a future asks for. */
    static class Task implements Callable<Object>, Supplier<Object> {
        static final ThreadLocal<Task> NEWEST = new ThreadLocal<>();
        static final ThreadLocal<Task> CURRENT = new ThreadLocal<>();
        final String name;
        final Body body;
        volatile ExecutorService executor;
        /** What stands for it in the executor's queue. */
        volatile Object entry;
        volatile Thread thread;
        volatile Double submittedMs, startedMs, endedMs;
        volatile String outcome = "unfinished";
        volatile Object input, result;
        volatile Throwable thrown;

        Task(String name, Body body) {
            this.name = name;
            this.body = body;
            NEWEST.set(this);
        }

        void list() {
            if (submittedMs != null) return;
            stopIfOver();
            submittedMs = now();
            TASKS.add(this);
        }

        public Object call() { return apply(null); }
        public Object get() { return apply(null); }

        Object apply(Object argument) {
            list();
            Load.giveWay(submittedMs);
            Task outer = CURRENT.get(), newest = NEWEST.get();
            CURRENT.set(this);
            thread = Thread.currentThread();
            input = argument;
            startedMs = now();
            outcome = "unfinished";
            RUNNING.add(this);
            if (outer != null) RUNNING.remove(outer);
            try {
                Object returned = body.run(argument);
                stopIfOver();
                result = returned instanceof Throwable ? null : returned;
                outcome = "completed";
                return result;
            } catch (Throwable e) {
                stopIfOver();
                thrown = e;
                outcome = "failed";
                throw Task.<RuntimeException>unchecked(e);
            } finally {
                endedMs = now();
                if (outer != null) RUNNING.add(outer);
                RUNNING.remove(this);
                CURRENT.set(outer);
                NEWEST.set(newest);
            }
        }

        /** Whether it is running, or in a wait that will end by itself. */
        boolean isBusy() {
            Thread.State state = thread.getState();
            return state != Thread.State.WAITING && state != Thread.State.BLOCKED;
        }

        /** Lets a checked exception out of a Supplier or a Function as it is. */
        @SuppressWarnings("unchecked")
        static <E extends Throwable> E unchecked(Throwable e) throws E {
            throw (E) e;
        }
    }

    private static final Map<String, Threads> THREADS = new LinkedHashMap<>();

    static Threads namedThreads(String executor, String pattern, long firstNumber) {
        THREADS.put(executor, new Threads(pattern, firstNumber));
        return THREADS.get(executor);
    }

    /** A thread factory that names its threads, and counts them. */
    static class Threads implements ThreadFactory {
        final String pattern;
        final long firstNumber;
        ExecutorService executor;
        int created, alive, largest;

        Threads(String pattern, long firstNumber) {
            this.pattern = pattern;
            this.firstNumber = firstNumber;
        }

        String name(int index) {
            return String.format(Locale.ROOT, pattern, firstNumber + index);
        }

        public synchronized Thread newThread(Runnable work) {
            largest = Math.max(largest, ++alive);
            Runnable counted = () -> {
                try {
                    work.run();
                } finally {
                    synchronized (this) { alive--; }
                }
            };
            Thread thread = new Thread(counted, name(created++));
            thread.setDaemon(false);
            return thread;
        }

        synchronized int largestPoolSize() {
            return executor instanceof ThreadPoolExecutor pool ? pool.getLargestPoolSize() : largest;
        }

        synchronized int threadsCreated() {
            return created;
        }
    }

    /** The queue entries that a policy or shutdownNow() threw away. */
    private static final Set<Object> DROPPED = ConcurrentHashMap.newKeySet();

    static ExecutorService recorded(String name, ExecutorService executor) {
        THREADS.get(name).executor = executor;
        return new Recorded(executor);
    }

    /** Passes every call on to the real executor, and notes what it accepts and rejects. */
    static class Recorded extends AbstractExecutorService {
        final ExecutorService real;

        Recorded(ExecutorService real) {
            this.real = real;
        }

        public <T> Future<T> submit(Callable<T> task) {
            return offer((Task) task, () -> real.submit(task));
        }

        public void execute(Runnable entry) {
            execute(Task.NEWEST.get(), entry);
        }

        void execute(Task task, Runnable entry) {
            offer(task, () -> {
                real.execute(entry);
                return entry;
            });
        }

        private <T> T offer(Task task, Supplier<T> submission) {
            if (Thread.currentThread() instanceof Load load) load.becomeCaller();
            task.executor = real;
            task.list();
            try {
                T entry = submission.get();
                task.entry = entry;
                return entry;
            } catch (Throwable e) {
                if (task.startedMs == null) task.outcome = "rejected";
                throw e;
            }
        }

        public List<Runnable> shutdownNow() {
            List<Runnable> entries = real.shutdownNow();
            DROPPED.addAll(entries);
            return entries;
        }

        public void shutdown() { real.shutdown(); }
        public boolean isShutdown() { return real.isShutdown(); }
        public boolean isTerminated() { return real.isTerminated(); }

        public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
            return real.awaitTermination(timeout, unit);
        }
    }

    /** Gives an outcome to the tasks that left the queue unstarted, and returns those still in it. */
    private static List<Task> settle(ExecutorService executor) {
        List<Task> tasks = List.copyOf(TASKS).stream().filter(task -> task.executor == executor).toList();
        Set<Object> queue = executor instanceof ThreadPoolExecutor pool ? new HashSet<>(pool.getQueue()) : null;
        // Other executors hide their queue. They are past a task if they are idle, or began a later one.
        boolean isPast = tasks.stream().noneMatch(task -> task.startedMs != null && task.endedMs == null);
        List<Task> waiting = new ArrayList<>();
        for (int i = tasks.size() - 1; i >= 0; i--) {
            Task task = tasks.get(i);
            isPast |= task.startedMs != null;
            if (task.startedMs != null || task.outcome.equals("rejected") || task.outcome.equals("dropped")) {
                continue;
            }
            if (task.entry != null && DROPPED.contains(task.entry)) task.outcome = "dropped";
            else if (queue == null ? isPast : !queue.contains(task.entry)) task.outcome = "skipped";
            else waiting.add(task);
        }
        return waiting;
    }

    private static final List<Load> LOADS = new ArrayList<>();

    private static String nextCallerName() {
        return "caller-" + CALLERS.incrementAndGet();
    }

    /** Runs these arrivals on a thread of their own, this many milliseconds into the run. */
    static void at(double millis, Runnable arrivals) {
        LOADS.add(new Load(millis, arrivals));
    }

    static void sleepUntil(double millis) {
        ((Load) Thread.currentThread()).awaitTurn(millis);
    }

    static void startCaller(Task task) {
        task.executor = null;
        new Thread(task::call, nextCallerName()).start();
    }

    /** As in Poolscope, arrivals that share an instant come in file order, and before their tasks begin. */
    private static class Load extends Thread {
        record Turn(double due, int load) {}

        static final NavigableSet<Turn> TURNS = new ConcurrentSkipListSet<>(
                Comparator.comparingDouble(Turn::due).thenComparingInt(Turn::load));
        final int index = LOADS.size();
        final Runnable arrivals;
        Turn turn;

        Load(double due, Runnable arrivals) {
            super("load");
            this.arrivals = arrivals;
            turn = new Turn(due, index);
            TURNS.add(turn);
        }

        public void run() {
            try {
                awaitTurn(turn.due());
                arrivals.run();
            } finally {
                TURNS.remove(turn);
            }
        }

        void becomeCaller() {
            if (getName().equals("load")) setName(nextCallerName());
        }

        void awaitTurn(double due) {
            Turn last = turn;
            turn = new Turn(due, index);
            TURNS.add(turn);
            if (last.due() != due) TURNS.remove(last);
            while (now() < due) LockSupport.parkNanos((long) ((due - now()) * 1e6));
            while (TURNS.lower(turn) != null) Thread.yield();
        }

        static void giveWay(double due) {
            // A caller that has to run a task itself keeps nobody waiting.
            if (Thread.currentThread() instanceof Load load) TURNS.remove(load.turn);
            else while (TURNS.lower(new Turn(due, Integer.MAX_VALUE)) != null) Thread.yield();
        }
    }

    private static volatile double untilMs = Double.POSITIVE_INFINITY;
    /** When nothing has moved for this long, not even a timeout is left to change that. */
    private static final double STUCK_AFTER_MS = 2000;

    /** Starts the clock, waits until nothing more can happen, reports, and ends the JVM. */
    static void runAndReport() throws InterruptedException {
        // The loads get a moment to start their threads.
        startNanos = System.nanoTime() + MILLISECONDS.toNanos(30 + LOADS.size());
        untilMs = Double.POSITIVE_INFINITY;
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
        for (int quietMs = 0; now() < untilMs; quietMs += 5) {
            NANOSECONDS.sleep((long) (Math.min(5, untilMs - now()) * 1e6));
            if (TASKS.size() > 2000000) return "Stopped: too many tasks to list";
            if (TASKS.size() > tasksSeen || !Load.TURNS.isEmpty() || RUNNING.stream().anyMatch(Task::isBusy)) {
                quietMs = 0;
            }
            tasksSeen = TASKS.size();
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
            tasks.add(fields.toString());
        }
        return "{\"executors\":" + executors + ",\"tasks\":" + tasks + "}";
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
