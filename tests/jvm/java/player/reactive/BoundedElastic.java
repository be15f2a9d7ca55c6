package player.reactive;

import java.util.concurrent.Executor;
import player.Node;
import player.Play;
import player.Pool;
import player.Threads;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Reactor's scheduler for blocking work. */
public record BoundedElastic(Scheduler scheduler) implements Executor {
  public static Pool create(String name, Node settings, Play play) {
    var threads = new Threads(name, settings, play);
    Scheduler scheduler = Schedulers.newBoundedElastic(
        settings.get("max").count(0),
        settings.get("queue").count(Schedulers.DEFAULT_BOUNDED_ELASTIC_QUEUESIZE),
        threads,
        (int) (settings.get("keepAlive").millis(60_000) / 1000));
    return Pool.of(new BoundedElastic(scheduler), threads.census::counts);
  }

  @Override
  public void execute(Runnable work) {
    scheduler.schedule(work);
  }
}
