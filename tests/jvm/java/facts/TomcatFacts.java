package facts;

import static facts.Checks.expect;
import static java.lang.Integer.MAX_VALUE;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.apache.catalina.startup.Tomcat;
import org.apache.coyote.AbstractProtocol;
import org.springframework.beans.BeanWrapperImpl;
import org.springframework.boot.WebApplicationType;

/** The web server that Boot starts, here on a free port of this machine. */
final class TomcatFacts {
  private static final String KEY = "server.tomcat.";

  static void check() {
    expect("Tomcat's defaults", List.of(10, 200, MAX_VALUE, 8192, 100),
        () -> run(TomcatFacts::settings));
    expect("Tomcat's keys", List.of(2, 4, 6, 8, 9), () -> run(TomcatFacts::settings,
        KEY + "threads.min-spare=2", KEY + "threads.max=4", KEY + "threads.max-queue-capacity=6",
        KEY + "max-connections=8", KEY + "accept-count=9"));
    expect("An accept-count of 0 is ignored", 100, () -> run(protocol -> {
      protocol.setAcceptCount(0);
      return protocol.getAcceptCount();
    }));
    expect("keep-alive=120 stops a web application too",
        "IllegalArgumentException: Core threads must have nonzero keep alive times",
        () -> run(protocol -> "started", "spring.task.execution.pool.keep-alive=120"));
    if (Runtime.version().feature() >= 21) {
      expect("With virtual threads, each request gets one", "tomcat-handler-0",
          () -> run(protocol -> CompletableFuture
              .supplyAsync(() -> Thread.currentThread().getName(), protocol.getExecutor()).join(),
              "spring.threads.virtual.enabled=true"));
    }
  }

  private static Object settings(AbstractProtocol<?> protocol) {
    return List.of(protocol.getMinSpareThreads(), protocol.getMaxThreads(),
        protocol.getMaxQueueSize(), protocol.getMaxConnections(), protocol.getAcceptCount());
  }

  private static Object run(Function<AbstractProtocol<?>, Object> look, String... properties)
      throws Exception {
    var application = Contexts.boot(properties)
        .web(WebApplicationType.SERVLET)
        .properties("server.port=0", "server.address=127.0.0.1");
    return Contexts.run(application, context -> {
      // By name, because Boot 4 has moved these classes to other packages.
      var tomcat = (Tomcat) new BeanWrapperImpl(context).getPropertyValue("webServer.tomcat");
      return look.apply((AbstractProtocol<?>) tomcat.getConnector().getProtocolHandler());
    });
  }
}
