package player.servers;

import player.Main;
import player.Node;
import player.Play;
import player.Task;

/** What only JDK 25 has. It is compiled apart, from tests/jvm/java-25. */
public interface Scopes {
  interface Value {
    Object get();

    void where(Object value, Play.Work work) throws Exception;
  }

  void forkAndJoin(Task task, Node arguments) throws InterruptedException;

  Value newValue();

  static Scopes load() {
    try {
      return (Scopes) Class.forName("player.servers.Jdk25Scopes").getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError missing) {
      throw Main.abort(missing);
    }
  }
}
