
    private static final List<Load> LOADS = new ArrayList<>();

    private static String nextCallerName() {
        return "caller-" + CALLERS.incrementAndGet();
    }

    /** Runs these arrivals on a thread of their own, this many milliseconds into the run. */
    static void at(double millis, Runnable arrivals) {
        LOADS.add(new Load(millis, arrivals));
    }
//? sleepUntil(

    static void sleepUntil(double millis) {
        ((Load) Thread.currentThread()).awaitTurn(millis);
    }
//.
//? startCaller(

    static void startCaller(Task task) {
        task.executor = null;
        new Thread(task::call, nextCallerName()).start();
    }
//.
//? startMain(

    static void startMain(Task task) {
        task.executor = null;
        new Thread(task::call, "main").start();
    }

    /** A JVM exits once only daemon threads are left, whatever they are doing. */
    private static boolean onlyDaemonsAreLeft() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .allMatch(thread -> thread.isDaemon() || thread == Thread.currentThread());
    }
//.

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
//? namedVirtualThreads(
            // Yielding would send a virtual thread to the back of the line.
            else if (Thread.currentThread().isVirtual()) {
                while (TURNS.lower(new Turn(due, Integer.MAX_VALUE)) != null) Thread.onSpinWait();
            }
//.
            else while (TURNS.lower(new Turn(due, Integer.MAX_VALUE)) != null) Thread.yield();
        }
    }
