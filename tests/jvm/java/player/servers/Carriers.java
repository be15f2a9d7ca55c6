package player.servers;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import player.Main;

/**
 * Gives a play carriers of its own, so that many plays can share a JVM. The scheduler comes from
 * the private method that makes the JVM's own, and so behaves as that does.
 */
public final class Carriers {
  private static final String PARALLELISM = "jdk.virtualThreadScheduler.parallelism";

  private final Map<Integer, ThreadFactory> byNumber = new HashMap<>();

  public ThreadFactory threadsOn(int carriers) {
    return byNumber.computeIfAbsent(carriers, Carriers::newFactory);
  }

  /** By its class, because the player also runs on JDK 17, which lacks {@code isVirtual}. */
  public static boolean isOnOne() {
    return Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
  }

  private static ThreadFactory newFactory(int carriers) {
    try {
      Method create =
          Class.forName("java.lang.VirtualThread").getDeclaredMethod("createDefaultScheduler");
      Constructor<?> builder = Class.forName("java.lang.ThreadBuilders$VirtualThreadBuilder")
          .getDeclaredConstructor(Executor.class);
      create.setAccessible(true);
      builder.setAccessible(true);
      System.setProperty(PARALLELISM, Integer.toString(carriers));
      Method factory = Class.forName("java.lang.Thread$Builder").getMethod("factory");
      return (ThreadFactory) factory.invoke(builder.newInstance(create.invoke(null)));
    } catch (ReflectiveOperationException | RuntimeException missing) {
      throw Main.abort(missing);
    }
  }
}
