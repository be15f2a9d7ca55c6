//? markFor( | forgetMark( | noteRead(

    /** What a request stores: its first task, so that a read can tell whose value it has found. */
    static Object markFor(String state) {
        Task task = Task.CURRENT.get();
        task.hasSet.add(state);
        return task.request;
    }

    static void forgetMark(String state) {
        Task.CURRENT.get().hasSet.remove(state);
    }

    static void noteRead(String state, Object value) {
        Task task = Task.CURRENT.get();
        String nothing = task.hasSet.contains(state) ? "lost" : "empty";
        String found = value == null ? nothing : value == task.request ? "own" : "foreign";
        task.reads.add(found);
        log("read " + state + ": " + found);
    }
//.
//? knownLocal( | decorated(

    private static final List<ThreadLocal<Object>> LOCALS = new ArrayList<>();

    static ThreadLocal<Object> knownLocal(ThreadLocal<Object> local) {
        LOCALS.add(local);
        return local;
    }
//.
//? decorated(

    /** A TaskDecorator: each task gets its submitter's thread-locals. Afterwards they are cleared or restored. */
    static ExecutorService decorated(boolean restores, ExecutorService executor) {
        ((Recorded) executor).decorator = body -> {
            Object[] submitters = LOCALS.stream().map(ThreadLocal::get).toArray();
            return input -> {
                Object[] own = LOCALS.stream().map(local -> restores ? local.get() : null).toArray();
                for (int i = 0; i < own.length; i++) LOCALS.get(i).set(submitters[i]);
                try {
                    return body.run(input);
                } finally {
                    for (int i = 0; i < own.length; i++) LOCALS.get(i).set(own[i]);
                }
            };
        };
        return executor;
    }
//.
//? reportCounter(

    record Counter(AtomicLong expected, Supplier<Long> value) {}

    private static final Map<String, Counter> COUNTERS = new LinkedHashMap<>();

    static void reportCounter(String name, Supplier<Long> value) {
        COUNTERS.put(name, new Counter(new AtomicLong(), value));
    }

    static void expectMore(String counter, long increments) {
        COUNTERS.get(counter).expected().addAndGet(increments);
    }

    private static long countedSoFar() {
        return COUNTERS.values().stream().mapToLong(counter -> counter.value().get()).sum();
    }
//.
