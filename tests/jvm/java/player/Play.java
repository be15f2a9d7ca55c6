package player;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import player.spring.Application;

/** One playing of one scenario: its executors, its clock and its load. */
public final class Play {
  interface Work {
    void run() throws Exception;
  }

  public final Node scenario;
  public final Map<String, Pool> pools = new LinkedHashMap<>();
  final Application application;

  private final String id;
  private final Journal journal;
  private final AtomicInteger callers = new AtomicInteger();
  private final AtomicInteger runs = new AtomicInteger();
  private final Map<String, Pool.Counts> lastCounts = new ConcurrentHashMap<>();
  private final CountDownLatch started = new CountDownLatch(1);
  private volatile long origin;
  private volatile boolean over;

  Play(String id, Node scenario, Journal journal) throws Exception {
    this.id = id;
    this.scenario = scenario;
    this.journal = journal;
    scenario.get("executors").entries().forEach((name, settings) -> {
      if (!settings.has("spring")) pools.put(name, JdkPools.create(name, settings, this));
    });
    if (!scenario.has("spring")) pools.putIfAbsent("commonPool", JdkPools.commonPool());
    application = scenario.has("spring") ? new Application(this) : null;

    List<Node> load = scenario.get("load").items();
    Runnable main = null;
    for (int index = 0; index < load.size(); index++) {
      var entry = new Load(this, load.get(index), index);
      if (load.get(index).get("main").isTrue()) main = entry::runOnMain;
      else startThread("feeder", false, entry::feed);
    }
    if (application != null) application.launch(main);
    else if (main != null) startThread("main", false, main::run);
  }

  /** Sets the clock going. The thread that it returns ends with the play. */
  Thread start(long originNanos) {
    origin = originNanos;
    started.countDown();
    return startThread("ending", true, () -> {
      waitUntil(scenario.get("until").millis(0));
      noteCounts();
      over = true;
    });
  }

  /** Ends its executors' threads, which would otherwise keep the JVM alive. */
  void stop() {
    for (Pool pool : pools.values()) {
      if (pool.executor() instanceof ExecutorService service) service.shutdownNow();
    }
    if (application != null) application.close();
  }

  /** Parking, unlike sleeping, is exact to well under a millisecond on every JDK. */
  void waitUntil(double millis) throws InterruptedException {
    started.await();
    long due = origin + (long) (millis * 1e6);
    if (System.nanoTime() >= due) return;
    while (System.nanoTime() < due) LockSupport.parkNanos(due - System.nanoTime());
    noteLateness(due);
  }

  void sleep(long millis) throws InterruptedException {
    long due = System.nanoTime() + millis * 1_000_000;
    Thread.sleep(millis);
    noteLateness(due);
  }

  /** The same work, for a thread that is about to be started. */
  public Runnable promptly(Runnable work) {
    long due = System.nanoTime();
    return () -> {
      // Before the clock is going, no one is kept waiting.
      if (started.getCount() == 0 && due > origin) noteLateness(due);
      work.run();
    };
  }

  /** A busy machine wakes threads late, and such a play is repeated. */
  private void noteLateness(long dueNanos) {
    long millis = (System.nanoTime() - dueNanos) / 1_000_000;
    if (millis > 1) note("late", millis);
  }

  String nextCallerName() {
    return "caller-" + callers.incrementAndGet();
  }

  /** Returns the number of this run of the task. */
  int noteStart(String task, String input) {
    int run = runs.incrementAndGet();
    note("start", run, now(), task, Thread.currentThread().getName(), input);
    noteCounts();
    return run;
  }

  void noteEnd(int run, String result, String thrown) {
    note("end", run, now(), result, thrown);
    noteCounts();
  }

  private void noteCounts() {
    pools.forEach((name, pool) -> {
      Pool.Counts counts = pool.counts().get();
      if (counts != null && !counts.equals(lastCounts.put(name, counts))) {
        note("counts", name, counts.largestPoolSize(), counts.threadsCreated());
      }
    });
  }

  private void note(Object... fields) {
    if (over) return;
    var line = new Object[fields.length + 1];
    line[0] = id;
    System.arraycopy(fields, 0, line, 1, fields.length);
    journal.write(line);
  }

  private long now() {
    return Math.round((System.nanoTime() - origin) / 1e6);
  }

  static Thread startThread(String name, boolean daemon, Work work) {
    var thread = new Thread(() -> {
      try {
        work.run();
      } catch (Exception thrown) {
        throw Task.<RuntimeException>unchecked(thrown);
      }
    }, name);
    thread.setDaemon(daemon);
    thread.start();
    return thread;
  }
}
