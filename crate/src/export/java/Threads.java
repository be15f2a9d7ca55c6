
    private static final Map<String, Threads> THREADS = new LinkedHashMap<>();

    static Threads namedThreads(String executor, String pattern, long firstNumber) {
        THREADS.put(executor, new Threads(pattern, firstNumber));
        return THREADS.get(executor);
    }

//? namedVirtualThreads(
    static Threads namedVirtualThreads(String executor, String pattern, long firstNumber) {
        Threads threads = namedThreads(executor, pattern, firstNumber);
        threads.areVirtual = true;
        return threads;
    }

//.
    /** A thread factory that names its threads, and counts them. */
//? new ForkJoinPool(
    static class Threads implements ThreadFactory, ForkJoinPool.ForkJoinWorkerThreadFactory {
//:
    static class Threads implements ThreadFactory {
//.
        final String pattern;
        final long firstNumber;
        ExecutorService executor;
        int created, alive, largest;
//? namedVirtualThreads(
        boolean areVirtual;
//.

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
//? namedVirtualThreads(
            if (areVirtual) return Thread.ofVirtual().name(name(created++)).unstarted(counted);
//.
            Thread thread = new Thread(counted, name(created++));
            thread.setDaemon(false);
            return thread;
        }
//? new ForkJoinPool(

        public synchronized ForkJoinWorkerThread newThread(ForkJoinPool pool) {
            largest = Math.max(largest, pool.getPoolSize());
            ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
            thread.setName(name(created++));
            return thread;
        }
//.

        synchronized int largestPoolSize() {
            return executor instanceof ThreadPoolExecutor pool ? pool.getLargestPoolSize() : largest;
        }

        synchronized int threadsCreated() {
            return created;
        }
    }
//? ForkJoinPool.commonPool()

    /** The common pool takes no factory, so its threads are met as they start their tasks. */
    static class CommonThreads extends Threads {
        static final String JDK_PREFIX = "ForkJoinPool.commonPool-worker-";
        static final CommonThreads ALL = new CommonThreads();
        final Set<Thread> oneShots = new HashSet<>(), renamed = new HashSet<>();
        int workers;

        CommonThreads() {
            super($COMMON_NAMES);
        }

        static void notice(Thread thread) {
            String name = thread.getName();
            synchronized (ALL) {
                if (ForkJoinTask.getPool() == ForkJoinPool.commonPool()) {
                    String number = name.startsWith(JDK_PREFIX) ? name.substring(JDK_PREFIX.length()) : "";
                    if (!number.isEmpty() && ALL.renamed.add(thread)) {
                        thread.setName(ALL.name(Integer.parseInt(number) - 1));
                    }
                } else if (name.startsWith("Thread-") && Task.CURRENT.get().executor == ALL.executor) {
                    ALL.oneShots.add(thread);
                }
                ALL.largestPoolSize();
            }
        }

        synchronized int largestPoolSize() {
            int size = ForkJoinPool.commonPool().getPoolSize();
            oneShots.removeIf(thread -> !thread.isAlive());
            workers = Math.max(workers, size);
            return largest = Math.max(largest, size + oneShots.size());
        }

        synchronized int threadsCreated() {
            // The JDK numbers the threads that nobody names, and only CompletableFuture's are such.
            int unnamed = Integer.parseInt(new Thread().getName().substring("Thread-".length()));
            // Its timer thread takes a number too, before it is given its name.
            boolean hasTimer = Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().equals("CompletableFutureDelayScheduler"));
            return Math.max(workers, renamed.size()) + unnamed - (hasTimer ? 1 : 0);
        }
    }
//.
//? new ThreadPerTaskExecutor(

    /** Executors.newThreadPerTaskExecutor came with JDK 21. */
    static class ThreadPerTaskExecutor extends AbstractExecutorService {
        private final ThreadFactory factory;
        private final Set<Thread> threads = new HashSet<>();
        private boolean isShutdown;

        ThreadPerTaskExecutor(ThreadFactory factory) {
            this.factory = factory;
        }

        public synchronized void execute(Runnable work) {
            if (isShutdown) throw new RejectedExecutionException();
            Thread thread = factory.newThread(() -> {
                try {
                    work.run();
                } finally {
                    synchronized (this) {
                        threads.remove(Thread.currentThread());
                        notifyAll();
                    }
                }
            });
            threads.add(thread);
            thread.start();
        }

        public synchronized void shutdown() { isShutdown = true; notifyAll(); }
        public synchronized boolean isShutdown() { return isShutdown; }
        public synchronized boolean isTerminated() { return isShutdown && threads.isEmpty(); }

        public synchronized List<Runnable> shutdownNow() {
            shutdown();
            threads.forEach(Thread::interrupt);
            return List.of();
        }

        public synchronized boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
            long deadline = System.nanoTime() + unit.toNanos(timeout);
            while (!isTerminated() && deadline - System.nanoTime() > 0) {
                NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
            return isTerminated();
        }
    }
//.
