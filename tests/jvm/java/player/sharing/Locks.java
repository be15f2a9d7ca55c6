package player.sharing;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import player.Node;
import player.Task;

/** A scenario's monitors and locks, which are made when they are first named. */
public final class Locks {
  private final Map<String, Object> monitors = new ConcurrentHashMap<>();
  private final Map<String, ReentrantLock> locks = new ConcurrentHashMap<>();

  public void inMonitor(Task task, Node arguments) throws Exception {
    Object monitor = arguments.has("lock")
        ? monitors.computeIfAbsent(arguments.get("lock").text(), name -> new Object())
        : task;
    synchronized (monitor) {
      task.runInside(arguments);
    }
  }

  public void inLock(Task task, Node arguments) throws Exception {
    var lock = locks.computeIfAbsent(arguments.get("lock").text(), name -> new ReentrantLock(true));
    if (!arguments.has("timeout")) lock.lock();
    else if (!lock.tryLock(arguments.get("timeout").millis(0), MILLISECONDS)) {
      throw new TimeoutException();
    }
    try {
      task.runInside(arguments);
    } finally {
      lock.unlock();
    }
  }
}
