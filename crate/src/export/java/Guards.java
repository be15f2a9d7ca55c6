//? new Connections(

    /** A fair semaphore that fails as HikariCP's pool does. */
    static class Connections {
        private final Semaphore permits;
        private final Duration timeout;
        private volatile boolean isClosed;

        Connections(int size, Duration timeout) {
            permits = new Semaphore(size, true);
            this.timeout = timeout;
        }

        void acquire() throws SQLException {
            if (isClosed) throw new SQLException("The pool has been closed");
            try {
                // It looks at the interrupt flag only when it has to wait.
                boolean isFree = !permits.hasQueuedThreads() && permits.tryAcquire();
                if (!isFree && timeout == null) {
                    permits.acquire();
                } else if (!isFree && !permits.tryAcquire(timeout.toNanos(), NANOSECONDS)) {
                    throw new SQLTransientConnectionException("Connection is not available");
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new SQLException("Interrupted during connection acquisition", e);
            }
        }

        void release() {
            if (!isClosed) permits.release();
        }

        /** Those who already wait are not told. */
        void closePool() {
            isClosed = true;
        }
    }
//.
//? enterBulkhead( | BulkheadFullException | AcquirePermissionCancelledException

    /** These two have the names of Resilience4j's. */
    @SuppressWarnings("serial")
    static class BulkheadFullException extends RuntimeException {}

    @SuppressWarnings("serial")
    static class AcquirePermissionCancelledException extends IllegalStateException {}

    static void enterBulkhead(Semaphore permits, long timeout, TimeUnit unit) {
        try {
            if (!permits.tryAcquire(timeout, unit)) throw new BulkheadFullException();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AcquirePermissionCancelledException();
        }
    }
//.
//? ownMonitor(

    /** No other task locks it. Unlike a new Object(), the compiler cannot optimise it away. */
    static Object ownMonitor() {
        return Task.CURRENT.get();
    }
//.
//? GOES_ON

    /** What a lambda gives if the task has not returned inside it. */
    static final Object GOES_ON = new Object();
//.
//? inNativeCall(

    /** Runs the code under a native frame, which pins a virtual thread. */
    static Object inNativeCall(Callable<?> code) throws Exception {
        FutureTask<?> call = new FutureTask<>(code);
        // StackWalker calls its function back from native code.
        StackWalker.getInstance().walk(frames -> {
            call.run();
            return null;
        });
        return awaitResult(call);
    }
//.
//? awaitOffloaded(

    /** Cancelling a subscriber reaches what it has subscribed to. */
    static Object awaitOffloaded(Future<?> future) throws Exception {
        try {
            return awaitResult(future);
        } catch (InterruptedException e) {
            future.cancel(true);
            throw e;
        }
    }
//.
//? awaitResult( | awaitWithin( | inNativeCall( | awaitOffloaded(

    /** As get(), but it throws the task's own exception. */
    static Object awaitResult(Future<?> future) throws Exception {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw Task.<RuntimeException>unchecked(e.getCause());
        }
    }
//.
//? awaitWithin(

    static Object awaitWithin(Future<?> future, long timeout, TimeUnit unit, boolean cancels) throws Exception {
        try {
            return future.get(timeout, unit);
        } catch (ExecutionException e) {
            throw Task.<RuntimeException>unchecked(e.getCause());
        } catch (TimeoutException e) {
            if (cancels) future.cancel(true);
            throw e;
        }
    }
//.
//? new Attempts(

    /** Counts a retry's attempts, and waits between them. */
    static class Attempts implements AutoCloseable {
        private final int most;
        private final double firstWait, multiplier, longestWait;
        long failures;

        Attempts(int most, double firstWait, double multiplier, double longestWait) {
            this.most = most;
            this.firstWait = firstWait;
            this.multiplier = multiplier;
            this.longestWait = longestWait;
            Task.CURRENT.get().retries.add(this);
        }

        /** Whether to try again. An interrupt ends the trying, and keeps its flag. */
        boolean backOff(double jitter) {
            if (++failures >= most) return false;
            try {
                sleepFor(Math.min(firstWait * Math.pow(multiplier, failures - 1) * jitter, longestWait));
                return true;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }

        public void close() {
            Task.CURRENT.get().retries.remove(this);
        }
    }
//.
//? new TaskScope(

    /**
     * The JDK's own StructuredTaskScope. It is a preview, and so is called by reflection, which needs no
     * --enable-preview. Written out: StructuredTaskScope.open(Joiner.awaitAll(), it -> it.withTimeout(t)).
     */
    static class TaskScope implements AutoCloseable {
        private static final String API = "java.util.concurrent.StructuredTaskScope";
        private final Recorded executor;
        private final Object scope;

        TaskScope(String joiner, Duration timeout, ExecutorService executor) {
            this.executor = (Recorded) executor;
            Threads threads = THREADS.values().stream()
                    .filter(it -> it.executor == this.executor.real).findFirst().orElseThrow();
            Function<Object, Object> configure = usual -> {
                Object named = invoke("$$Configuration", usual, "withThreadFactory", threads);
                return timeout == null ? named : invoke("$$Configuration", named, "withTimeout", timeout);
            };
            scope = invoke("", null, "open", invoke("$$Joiner", null, joiner), configure);
        }

        void fork(Task task) {
            executor.offer(task, () -> invoke("", scope, "fork", task));
        }

        Object join() throws InterruptedException {
            return invoke("", scope, "join");
        }

        public void close() {
            invoke("", scope, "close");
        }

        private static Object invoke(String nested, Object target, String name, Object... arguments) {
            try {
                for (Method method : Class.forName(API + nested).getMethods()) {
                    Class<?>[] types = method.getParameterTypes();
                    boolean fits = types.length == arguments.length
                            && (types.length == 0 || types[0].isInstance(arguments[0]));
                    if (fits && method.getName().equals(name)) return method.invoke(target, arguments);
                }
                throw new NoSuchMethodException(name);
            } catch (InvocationTargetException e) {
                throw Task.<RuntimeException>unchecked(e.getCause());
            } catch (ReflectiveOperationException e) {
                throw new UnsupportedOperationException("This program needs JDK 25", e);
            }
        }
    }
//.
