package player.servers;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import player.Main;
import player.Play;
import player.Task;

/** Runs work above a native frame: in the initialiser of a new class, which the JVM itself calls. */
public final class NativeFrame {
  static final ThreadLocal<Runnable> WORK = new ThreadLocal<>();

  private static final byte[] INITIALISER = readInitialiser();

  static final class Initialiser {
    static {
      WORK.get().run();
    }
  }

  public static void around(Play.Work work) throws Exception {
    var outcome = new FutureTask<>(() -> {
      work.run();
      return null;
    });
    WORK.set(outcome);
    MethodHandles.lookup().defineHiddenClass(INITIALISER, true);
    try {
      outcome.get();
    } catch (ExecutionException wrapper) {
      throw Task.<RuntimeException>unchecked(wrapper.getCause());
    }
  }

  private static byte[] readInitialiser() {
    try (InputStream file = NativeFrame.class.getResourceAsStream("NativeFrame$Initialiser.class")) {
      return file.readAllBytes();
    } catch (IOException missing) {
      throw Main.abort(missing);
    }
  }
}
