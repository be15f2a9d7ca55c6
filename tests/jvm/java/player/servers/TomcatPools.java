package player.servers;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.apache.tomcat.util.threads.TaskQueue;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import player.Node;
import player.Play;
import player.Pool;
import player.Threads;

/** Tomcat's executor without a connector, put together as its endpoint does it. */
public final class TomcatPools {
  public static Pool create(String name, Node settings, Play play) {
    var threads = new Threads(name, settings, play);
    var queue = new TaskQueue(settings.get("queue").count(Integer.MAX_VALUE));
    var pool = new ThreadPoolExecutor(settings.get("core").count(0), settings.get("max").count(0),
        settings.get("keepAlive").millis(60_000), MILLISECONDS, queue, threads);
    queue.setParent(pool);
    return new Pool(pool, pool::submit, () -> threads.census.counts(pool.getLargestPoolSize()));
  }
}
