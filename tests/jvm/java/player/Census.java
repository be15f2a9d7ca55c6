package player;

/** Counts an executor's threads. */
public final class Census {
  private int created;
  private int alive;
  private int largest;

  /** Returns the new thread's number, from 1. */
  public synchronized int born() {
    largest = Math.max(largest, ++alive);
    return ++created;
  }

  /** The same work, which also counts the end of its thread. */
  public Runnable untilDeath(Runnable work) {
    return () -> {
      try {
        work.run();
      } finally {
        synchronized (this) {
          alive--;
        }
      }
    };
  }

  public synchronized Pool.Counts counts() {
    return new Pool.Counts(largest, created);
  }

  /** For a pool that knows its own largest size. */
  public synchronized Pool.Counts counts(int largestPoolSize) {
    return new Pool.Counts(largestPoolSize, created);
  }
}
