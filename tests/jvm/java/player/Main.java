package player;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;

/** {@code Main BATCH JOURNAL} plays a batch of scenarios side by side, on the real libraries. */
public final class Main {
  /** Time for every play's first threads to get ready. */
  private static final long LEAD_NANOS = 60_000_000;

  /** Plays begin this far apart, so that they seldom want a processor at once. */
  private static final long STAGGER_NANOS = 17_300_000;

  public static void main(String[] arguments) throws Exception {
    // Scenarios fail on purpose, and the journal has their exceptions.
    LogManager.getLogManager().reset();
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {});
    try {
      var batch = new Node(JsonParser.parseString(Files.readString(Path.of(arguments[0]))));
      var journal = new Journal(arguments[1], batch.get("mayExit").isTrue());

      // Loading a class takes long enough to spoil a measurement.
      List<Play> rehearsals = prepare(batch.get("rehearsals"), journal);
      for (Thread ending : start(rehearsals)) ending.join();
      rehearsals.forEach(Play::stop);

      List<Play> plays = prepare(batch.get("plays"), journal);
      System.gc();
      List<Thread> endings = start(plays);
      System.out.println("Every play has begun.");

      Play.startThread("batch", true, () -> {
        for (Thread ending : endings) ending.join();
        journal.flush();
        Runtime.getRuntime().halt(0);
      });
      // Once this thread ends, the scenario's own threads decide how long the JVM lives.
      if (!batch.get("mayExit").isTrue()) Thread.sleep(Long.MAX_VALUE);
    } catch (Throwable fault) {
      abort(fault);
    }
  }

  /** For a fault of the player itself, which must never pass for a scenario's exception. */
  public static Error abort(Throwable fault) {
    fault.printStackTrace();
    Runtime.getRuntime().halt(1);
    return new AssertionError(fault);
  }

  private static List<Play> prepare(Node entries, Journal journal) throws Exception {
    var plays = new ArrayList<Play>();
    for (Node entry : entries.items()) {
      plays.add(new Play(entry, journal));
    }
    return plays;
  }

  private static List<Thread> start(List<Play> plays) throws InterruptedException {
    var endings = new ArrayList<Thread>();
    for (Play play : plays) {
      endings.add(play.start(System.nanoTime() + LEAD_NANOS));
      TimeUnit.NANOSECONDS.sleep(STAGGER_NANOS + play.computingNanos);
    }
    return endings;
  }
}
