//? addSlowdown(

    record Slowdown(double at, double until, double times, String task) {}

    private static final List<Slowdown> SLOWDOWNS = new ArrayList<>();

    static void addSlowdown(double at, double until, double times, String task) {
        SLOWDOWNS.add(new Slowdown(at, until, times, task));
    }

    static double slowedDown(double millis) {
        for (Slowdown it : SLOWDOWNS) {
            String name = Task.CURRENT.get().name; // That of a lambda in task "a" is like "a[0]".
            boolean isOfTask = it.task() == null || name.equals(it.task()) || name.startsWith(it.task() + "[");
            if (isOfTask && it.at() <= now() && now() < it.until()) millis *= it.times();
        }
        return millis;
    }
//.
//? underRamp(

    /** When an arrival comes that a steady rate would bring after this long. */
    static double underRamp(double steady, double ramp) {
        return steady < ramp / 2 ? Math.sqrt(2 * ramp * steady) : steady + ramp / 2;
    }
//.
//? underSpike(

    /** Likewise. The spike's start and end are in the steady rate's time too. */
    static double underSpike(double steady, double from, double until, double times) {
        double within = Math.max(0, Math.min(steady - from, (until - from) * times));
        return steady - within + within / times;
    }
//.
//? startClient(

    private static final AtomicInteger THINKING = new AtomicInteger();

    static void runAsClient(Task task) {
        task.executor = null;
        task.call();
    }

    /** A client sends a request, waits until it is over, thinks, and sends the next. */
    static void startClient(
            AtomicLong left, double until, Dice own, ToDoubleFunction<Dice> think, Consumer<Dice> send) {
        new Thread(() -> {
            for (long sent = 1; left.getAndDecrement() > 0; sent++) {
                try {
                    send.accept(own.child(sent).forTask());
                } catch (Throwable e) {
                    log(e.toString());
                }
                Task task = Task.NEWEST.get();
                while (!task.isOver()) LockSupport.parkNanos(MILLISECONDS.toNanos(20));
                double pause = Math.max(think.applyAsDouble(own.child(sent).forGap()), task.endedMs == null ? 1 : 0);
                double due = now() + pause;
                if (due >= until || left.get() <= 0) return;
                THINKING.incrementAndGet();
                while (now() < due) LockSupport.parkNanos((long) ((due - now()) * 1e6));
                THINKING.decrementAndGet();
            }
        }, nextCallerName()).start();
    }
//.
