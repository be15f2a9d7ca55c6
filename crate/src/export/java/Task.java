
    interface Action { void run() throws Exception; }
    interface Body { Object run(Object input) throws Exception; }

    static Task task(String name, Action method) {
        return task(name, () -> { method.run(); return null; });
    }

    static Task task(String name, Callable<?> method) {
        Task task = new Task(name, input -> method.call());
//? ForkJoinPool.commonPool()
        task.executor = ForkJoinPool.commonPool(); // Unless it is given to another.
//.
        task.list();
        return task;
    }
//? stage(

    /** A stage's function counts as a task only once it is submitted or called. */
    static Task stage(String name, Body method) {
        return new Task(name, method);
    }
//.
//? cancelSubmission(

    static <T> CompletableFuture<T> cancellable(CompletableFuture<T> future) {
        Task.NEWEST.get().future = future;
        return future;
    }

    /** Cancels the run's submission with this number, whoever made it. */
    static void cancelSubmission(int number, boolean interrupt) {
        List.copyOf(TASKS).stream().filter(task -> task.executor != null).skip(number - 1).findFirst()
                .filter(task -> task.endedMs == null)
                .map(task -> task.future)
                .ifPresent(future -> future.cancel(interrupt));
    }
//.

    /** One run of a method, in whichever shape an executor or a future asks for. */
    static class Task implements Callable<Object>, Supplier<Object> {
        static final ThreadLocal<Task> NEWEST = new ThreadLocal<>();
        static final ThreadLocal<Task> CURRENT = new ThreadLocal<>();
        final String name;
//? decorated(
        volatile Body body;
//:
        final Body body;
//.
        volatile ExecutorService executor;
        /** What stands for it in the executor's queue. */
        volatile Object entry;
        volatile Thread thread;
        volatile Double submittedMs, startedMs, endedMs;
        volatile String outcome = "unfinished";
        volatile Object input, result;
        volatile Throwable thrown;
//? cancelSubmission(
        volatile Future<?> future;
//.
//? namedVirtualThreads(
        volatile boolean isComputing;
//.
//? .close()
        volatile boolean isClosing;
//.
//? dice( | arrival(
        Dice dice;
        long turns;
//.
//? new Attempts(
        final List<Attempts> retries = new ArrayList<>();
//.
//? markFor( | forgetMark( | noteRead(
        /** The task that a load started, and that led to this one. */
        final Task request = CURRENT.get() == null ? this : CURRENT.get().request;
        final Set<String> hasSet = new HashSet<>(CURRENT.get() == null ? Set.of() : CURRENT.get().hasSet);
        final List<String> reads = Collections.synchronizedList(new ArrayList<>());
//.
//? startClient(
        final Thread client = Thread.currentThread();
//.

        Task(String name, Body body) {
            this.name = name;
            this.body = body;
            NEWEST.set(this);
        }
//? dice( | arrival(

        Task with(Dice dice) {
            this.dice = dice;
            return this;
        }
//.

        void list() {
            if (submittedMs != null) return;
            stopIfOver();
            submittedMs = now();
            TASKS.add(this);
        }

        public Object call() { return apply(null); }
        public Object get() { return apply(null); }
//? ::run | ::accept
        void run() { accept(null); }
        void accept(Object value) { apply(value); result = null; }
//.
//? ::combine
        Object combine(Object first, Object second) { return apply(first); }
//.
//? ::handle
        Object handle(Object value, Throwable failure) { return apply(failure != null ? failure : value); }
//.
//? ::compose

        CompletableFuture<Object> compose(Object value) {
            Object returned = apply(value);
            @SuppressWarnings("unchecked")
            var inner = returned instanceof Future ? (CompletableFuture<Object>) returned : null;
            if (inner == null) return CompletableFuture.completedFuture(returned);
            result = null;
            return inner;
        }
//.

        Object apply(Object argument) {
            list();
            Load.giveWay(submittedMs);
            Task outer = CURRENT.get(), newest = NEWEST.get();
            CURRENT.set(this);
            thread = Thread.currentThread();
//? ForkJoinPool.commonPool()
            CommonThreads.notice(thread);
//.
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
//? startClient(
                LockSupport.unpark(client);
//.
            }
        }

//? startClient(
        boolean isOver() {
            return endedMs != null || outcome.equals("rejected")
                    || entry != null && DROPPED.contains(entry)
                    || startedMs == null && entry instanceof Future<?> future && future.isCancelled();
        }

//.
        /** Whether it is running, or in a wait that will end by itself. */
        boolean isBusy() {
//? .close()
            if (isClosing) return false;
//.
            Thread.State state = thread.getState();
//? namedVirtualThreads(
            // One that waits for a carrier is RUNNABLE too, even if all of them are pinned for ever.
            if (state == Thread.State.RUNNABLE && thread.isVirtual()) return isComputing;
//.
            return state != Thread.State.WAITING && state != Thread.State.BLOCKED;
        }

        /** Lets a checked exception out of a Supplier or a Function as it is. */
        @SuppressWarnings("unchecked")
        static <E extends Throwable> E unchecked(Throwable e) throws E {
            throw (E) e;
        }
    }
