package facts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.springframework.boot.SpringBootVersion;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.SpringVersion;

/** Checks what Poolscope teaches about Spring against the Spring on the class path. */
public final class Checks {
  static final boolean IS_BOOT_4 = SpringBootVersion.getVersion().startsWith("4.");

  private static final List<String> log = new ArrayList<>();
  private static int passed;
  private static int failed;

  public static void main(String[] arguments) {
    captureLog();
    ExecutorFacts.check();
    AsyncFacts.check();
    XmlFacts.check();
    BootFacts.check();
    TomcatFacts.check();
    ReactorFacts.check();
    ResilienceFacts.check();
    System.out.printf("JDK %s, Boot %s, Spring %s: %d confirmed, %d wrong%n", Runtime.version(),
        SpringBootVersion.getVersion(), SpringVersion.getVersion(), passed, failed);
    Runtime.getRuntime().halt(failed == 0 ? 0 : 1);
  }

  /** An exception is found as the class and message of its root cause. */
  static void expect(String claim, Object expected, Callable<Object> finding) {
    Object found;
    try {
      found = finding.call();
    } catch (Throwable thrown) {
      Throwable cause = NestedExceptionUtils.getMostSpecificCause(thrown);
      found = cause.getClass().getSimpleName() + ": " + cause.getMessage();
    }
    if (Objects.equals(expected, found)) {
      passed++;
    } else {
      failed++;
      System.out.printf("WRONG: %s%n  expected %s%n  found    %s%n", claim, expected, found);
    }
  }

  static String thrownBy(Runnable action) {
    try {
      action.run();
      return "nothing";
    } catch (RuntimeException thrown) {
      return thrown.getClass().getSimpleName();
    }
  }

  /** The latest line that begins so, after its level. */
  static String logged(String beginning) {
    synchronized (log) {
      return log.stream().filter(line -> line.contains(" " + beginning)).reduce(null, (a, b) -> b);
    }
  }

  private static void captureLog() {
    LogManager.getLogManager().reset();
    Logger.getLogger("").addHandler(new Handler() {
      @Override
      public void publish(LogRecord record) {
        synchronized (log) {
          log.add(record.getLevel() + " " + record.getMessage());
        }
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    });
  }
}
