package player.servers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.modeler.Registry;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import player.Census;
import player.Node;
import player.Play;
import player.Pool;
import player.Threads;

/** An embedded Tomcat on a free loopback port. Each task reaches it as an HTTP request. */
public final class WebServer implements Executor {
  /** Well under the second after which Linux would try a dropped connection again. */
  private static final int CONNECT_TIMEOUT_MS = 500;

  private static final Map<String, String> PROPERTIES = Map.of(
      "core", "minSpareThreads",
      "max", "maxThreads",
      "queue", "maxQueueSize",
      "maxConnections", "maxConnections",
      "acceptCount", "acceptCount");

  static {
    Registry.disableRegistry();
  }

  private final Connector connector = new Connector();
  private final Map<String, Runnable> sent = new ConcurrentHashMap<>();
  private final AtomicInteger requests = new AtomicInteger();
  private final AtomicInteger unserved;

  private WebServer(AtomicInteger unserved) {
    this.unserved = unserved;
  }

  public static Pool start(String name, Node settings, Play play) throws LifecycleException {
    var server = new WebServer(play.counter("executors/" + name + "/rejected"));
    Tomcat tomcat = server.configure(settings);
    tomcat.init();
    // Tomcat adds `-exec-` to this, and so does the generator.
    server.connector.setProperty("name", name);
    if (settings.get("kind").text().equals("virtual")) {
      var threads = new Threads(name, settings, play);
      server.connector.getProtocolHandler().setExecutor(work -> threads.newThread(work).start());
      tomcat.start();
      // A request's thread races with the next one's to end, so their number at once is open.
      return Pool.of(server, () -> null);
    }
    tomcat.start();
    return Pool.of(server, server.countOwnThreads(play));
  }

  private Tomcat configure(Node settings) {
    var tomcat = new Tomcat();
    tomcat.setBaseDir(".");
    connector.setPort(0);
    connector.setProperty("address", InetAddress.getLoopbackAddress().getHostAddress());
    PROPERTIES.forEach((key, property) ->
        settings.get(key).ifPresent(value -> connector.setProperty(property, value.text())));
    settings.get("keepAlive").ifPresent(idle ->
        connector.setProperty("threadsMaxIdleTime", Long.toString(idle.millis(0))));
    tomcat.setConnector(connector);
    Context context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "tasks", new HttpServlet() {
      @Override
      protected void doGet(HttpServletRequest request, HttpServletResponse response) {
        sent.remove(request.getRequestURI()).run();
      }
    }).setLoadOnStartup(1);
    context.addServletMappingDecoded("/", "tasks");
    return tomcat;
  }

  private Supplier<Pool.Counts> countOwnThreads(Play play) {
    var pool = (ThreadPoolExecutor) connector.getProtocolHandler().getExecutor();
    var census = new Census();
    for (int spare = 0; spare < pool.getPoolSize(); spare++) census.born();
    ThreadFactory tomcats = pool.getThreadFactory();
    pool.setThreadFactory(work -> {
      census.born();
      return tomcats.newThread(play.promptly(work));
    });
    return () -> census.counts(pool.getLargestPoolSize());
  }

  /** Waits for the response, so each request needs a load entry of its own. */
  @Override
  public void execute(Runnable task) {
    String path = "/" + requests.incrementAndGet();
    sent.put(path, task);
    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), connector.getLocalPort());
    try (var socket = new Socket()) {
      socket.connect(address, CONNECT_TIMEOUT_MS);
      String request = "GET " + path + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(US_ASCII));
      socket.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (IOException timedOutOrReset) {
      // Counted below, like a connection that was closed with no answer.
    }
    if (sent.containsKey(path)) unserved.incrementAndGet();
  }
}
