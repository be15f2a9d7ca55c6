package player;

import java.util.concurrent.ThreadFactory;

/** Makes, names and counts an executor's threads, which are virtual if its settings say so. */
public final class Threads implements ThreadFactory {
  public final Census census = new Census();

  private final Play play;
  private final String prefix;
  private final ThreadFactory virtual;

  public Threads(String name, Node settings, Play play) {
    this.play = play;
    prefix = prefix(name, settings);
    boolean isVirtual =
        settings.get("kind").text().equals("virtual") || settings.get("virtual").isTrue();
    int carriers = settings.get("carriers").count(play.scenario.get("cpus").count(4));
    virtual = isVirtual ? play.carriers.threadsOn(carriers) : null;
  }

  public static String prefix(String name, Node settings) {
    return settings.get("threadPrefix").text(name + "-");
  }

  String nextName() {
    return prefix + census.born();
  }

  @Override
  public Thread newThread(Runnable work) {
    Runnable counted = census.untilDeath(work);
    if (virtual != null) {
      Thread thread = virtual.newThread(counted);
      thread.setName(nextName());
      return thread;
    }
    var thread = new Thread(play.promptly(counted), nextName());
    thread.setDaemon(false);
    return thread;
  }
}
