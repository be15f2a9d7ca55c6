package player.reactive;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import player.Node;
import player.Pool;
import player.Task;
import reactor.netty.resources.LoopResources;

/** Reactor Netty's loops. It adds {@code -nio-} to their name, and so does the generator. */
public record EventLoops(EventLoopGroup group) implements Executor {
  public static Pool create(String name, Node settings) {
    var group = LoopResources.create(name, settings.get("threads").count(0), true).onServer(false);
    // Netty starts each thread on first use, which would make a first task late.
    for (EventExecutor loop : group) loop.submit(() -> {}).syncUninterruptibly();
    return Pool.of(new EventLoops(group), () -> null);
  }

  /** On the loop that Netty would give the next connection. */
  public Future<Object> start(Task task) {
    EventLoop loop = group.next();
    return new LoopSteps(task, loop).whole().toFuture();
  }

  @Override
  public void execute(Runnable work) {
    group.execute(work);
  }
}
