package player;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import player.reactive.BoundedElastic;
import player.reactive.EventLoops;
import player.resilience.Breakers;
import player.servers.Carriers;
import player.servers.TomcatPools;
import player.servers.WebServer;
import player.sharing.Locks;
import player.sharing.Resources;
import player.sharing.State;
import player.spring.Application;

/** One playing of one scenario: its executors, its clock and its load. */
public final class Play {
  public interface Work {
    void run() throws Exception;
  }

  public final Node scenario;
  public final Map<String, Pool> pools = new LinkedHashMap<>();
  public final Map<String, ThreadFactory> threadsPerTask = new HashMap<>();
  public final Carriers carriers = new Carriers();
  public final Locks locks = new Locks();
  public final State state;
  public final Resources resources;
  public final Breakers breakers;
  final Application application;

  /** For how long it wants a processor. */
  final long computingNanos;

  private final String id;
  private final Journal journal;
  private final AtomicInteger callers = new AtomicInteger();
  private final AtomicInteger runs = new AtomicInteger();
  private final Map<String, Pool.Counts> lastCounts = new ConcurrentHashMap<>();
  private final CountDownLatch started = new CountDownLatch(1);
  private final Map<String, Supplier<Object>> figures = new ConcurrentHashMap<>();
  private volatile long origin;
  private volatile long skippedMillis;
  private volatile boolean over;

  Play(Node order, Journal journal) throws Exception {
    this.journal = journal;
    id = order.get("id").text();
    scenario = order.get("scenario");
    computingNanos = order.get("computingMs").count(0) * 1_000_000L;
    state = new State(scenario.get("state"));
    resources = new Resources(this);
    breakers = new Breakers(this);
    for (var executor : scenario.get("executors").entries().entrySet()) {
      if (executor.getValue().has("spring")) continue;
      pools.put(executor.getKey(), createPool(executor.getKey(), executor.getValue()));
    }
    // Only those that set the processors have the common pool to themselves.
    if (scenario.has("cpus")) pools.putIfAbsent("commonPool", JdkPools.commonPool());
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

  private Pool createPool(String name, Node settings) throws Exception {
    if (settings.has("maxConnections")) return WebServer.start(name, settings, this);
    return switch (settings.get("kind").text()) {
      case "tomcat" -> TomcatPools.create(name, settings, this);
      case "event-loop" -> EventLoops.create(name, settings);
      case "bounded-elastic" -> BoundedElastic.create(name, settings, this);
      default -> JdkPools.create(name, settings, this);
    };
  }

  /** Sets the clock going. The thread that it returns ends with the play. */
  Thread start(long originNanos) {
    origin = originNanos;
    started.countDown();
    return startThread("ending", true, () -> {
      waitUntil(scenario.get("until").millis(0));
      noteCounts();
      figures.forEach((path, figure) -> note("figure", path, figure.get()));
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
    boolean mayLackCarrier = Carriers.isOnOne();
    if (mayLackCarrier) watchMachine(millis);
    Thread.sleep(millis);
    if (!mayLackCarrier) noteLateness(due);
  }

  /** Really computes, but by the clock, so that a busy machine does not make it longer. */
  void compute(long millis) {
    long due = System.nanoTime() + millis * 1_000_000;
    while (System.nanoTime() < due) Thread.onSpinWait();
    noteLateness(due);
  }

  /** For a wait that may rightly end late: notes how late another thread wakes at its end. */
  public void watchMachine(long millis) {
    long due = System.nanoTime() + millis * 1_000_000;
    Watch.TIMER.schedule(() -> noteLateness(due), millis, TimeUnit.MILLISECONDS);
  }

  private static final class Watch {
    static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor();
  }

  /** Adds virtual time to the clock, which only a play with a single task can afford. */
  public void skip(long millis) {
    skippedMillis += millis;
  }

  /** Has the figure read when the play ends. Its path is that of the same figure in a report. */
  public void report(String path, Supplier<Object> figure) {
    figures.put(path, figure);
  }

  public AtomicInteger counter(String path) {
    var counter = new AtomicInteger();
    report(path, counter::get);
    return counter;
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

  /** One more of a run's {@code reads} or {@code received}. */
  void noteItem(int run, String list, Object item) {
    note("item", run, list, item);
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
    return Math.round((System.nanoTime() - origin) / 1e6) + skippedMillis;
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
