
    /** The queue entries that a policy or shutdownNow() threw away. */
    private static final Set<Object> DROPPED = ConcurrentHashMap.newKeySet();

    static ExecutorService recorded(String name, ExecutorService executor) {
//? ForkJoinPool.commonPool()
        if (executor == ForkJoinPool.commonPool()) THREADS.put(name, CommonThreads.ALL);
//.
        THREADS.get(name).executor = executor;
        return new Recorded(executor);
    }
//? notingDrops(

    static RejectedExecutionHandler notingDrops(RejectedExecutionHandler policy) {
        return (entry, pool) -> {
            if (pool.isShutdown() || policy instanceof ThreadPoolExecutor.DiscardPolicy) {
                DROPPED.add(entry);
            } else if (policy instanceof ThreadPoolExecutor.DiscardOldestPolicy) {
                Runnable oldest = pool.getQueue().peek();
                if (oldest != null) DROPPED.add(oldest);
            }
            policy.rejectedExecution(entry, pool);
        };
    }
//.
//? forStage(

    /** A stage is submitted later, by whichever thread completes its source. */
    static Executor forStage(ExecutorService executor) {
        Task stage = Task.NEWEST.get();
        return entry -> ((Recorded) executor).execute(stage, entry);
    }
//.

    /** Passes every call on to the real executor, and notes what it accepts and rejects. */
    static class Recorded extends AbstractExecutorService {
        final ExecutorService real;
//? decorated(
        Function<Body, Body> decorator = body -> body;
//.

        Recorded(ExecutorService real) {
            this.real = real;
        }

        public <T> Future<T> submit(Callable<T> task) {
//? cancelSubmission(
            Future<T> future = offer((Task) task, () -> real.submit(task));
            ((Task) task).future = future;
            return future;
//:
            return offer((Task) task, () -> real.submit(task));
//.
        }

        public void execute(Runnable entry) {
            execute(Task.NEWEST.get(), entry);
        }

        void execute(Task task, Runnable entry) {
            offer(task, () -> {
//? newScheduledThreadPool( | ScheduledThreadPoolExecutor
                // The same as execute(), but it tells what went into the queue.
                if (real instanceof ScheduledThreadPoolExecutor) return real.submit(entry);
//.
//? ForkJoinPool.commonPool()
                // As CompletableFuture does when it is given the common pool itself.
                if (real == ForkJoinPool.commonPool()
                        && entry instanceof CompletableFuture.AsynchronousCompletionTask) {
                    new CompletableFuture<>().defaultExecutor().execute(entry);
                    return entry;
                }
//.
                real.execute(entry);
                return entry;
            });
        }

        private <T> T offer(Task task, Supplier<T> submission) {
            if (Thread.currentThread() instanceof Load load) load.becomeCaller();
            task.executor = real;
//? decorated(
            task.body = decorator.apply(task.body);
//.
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
//? ForkJoinPool
            // A fork-join pool does not say what it drops.
            List<Task> waiting = real instanceof ForkJoinPool ? settle(real) : List.of();
//.
            List<Runnable> entries = real.shutdownNow();
            DROPPED.addAll(entries);
//? ForkJoinPool
            for (Task task : waiting) {
                if (real.isShutdown() && task.startedMs == null) task.outcome = "dropped";
            }
//.
            return entries;
        }

        public void shutdown() { real.shutdown(); }
        public boolean isShutdown() { return real.isShutdown(); }
        public boolean isTerminated() { return real.isTerminated(); }

        public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
            return real.awaitTermination(timeout, unit);
        }
//? .close()

        /** It waits a day at a time, which must not be taken for a wait that ends. */
        public void close() {
            Task.CURRENT.get().isClosing = true;
            real.close();
            Task.CURRENT.get().isClosing = false;
        }
//.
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
