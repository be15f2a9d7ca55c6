package claims;

import com.zaxxer.hikari.HikariConfig;
import java.util.concurrent.Executors;
import java.util.logging.LogManager;
import javax.sql.DataSource;
import org.springframework.boot.Banner;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import player.sharing.StubDatabase;

/** Measures the figures that the lessons quote, on a Boot application with its defaults. */
public final class Claims {
  @EnableAutoConfiguration
  @RestController
  public static class Application {
    private final DataSource database;

    public Application() throws InterruptedException {
      database = StubDatabase.pool(new HikariConfig());
    }

    @GetMapping("/sleep/{millis}")
    public void sleep(@PathVariable long millis) throws InterruptedException {
      Thread.sleep(millis);
    }

    @GetMapping("/query/{millis}")
    public void query(@PathVariable long millis) throws Exception {
      try (var connection = database.getConnection()) {
        Thread.sleep(millis);
      }
    }
  }

  public static void main(String[] arguments) throws Exception {
    LogManager.getLogManager().reset();
    measure("200 threads", "spring.threads.virtual.enabled=false");
    // The limit on threads is there to show that it limits nothing.
    measure("virtual threads", "spring.threads.virtual.enabled=true", "server.tomcat.threads.max=110");
    long began = System.nanoTime();
    try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int task = 0; task < 10_000; task++) {
        executor.submit(() -> {
          Thread.sleep(1000);
          return null;
        });
      }
    }
    System.out.printf("10,000 virtual threads that wait 1 s: %.2f s%n", (System.nanoTime() - began) / 1e9);
    Runtime.getRuntime().halt(0);
  }

  private static void measure(String server, String... properties) throws Exception {
    var application = new SpringApplicationBuilder(Application.class)
        .bannerMode(Banner.Mode.OFF)
        .properties("server.port=0", "server.address=127.0.0.1")
        .properties("server.tomcat.max-keep-alive-requests=-1", "server.shutdown=immediate")
        .properties(properties);
    try (var context = application.run()) {
      int port = context.getEnvironment().getRequiredProperty("local.server.port", int.class);
      for (String path : new String[] {"/sleep/1000", "/sleep/50", "/query/50"}) {
        System.out.printf("%s, %s: %.0f a second%n", server, path, Clients.throughput(port, path));
      }
    }
  }
}
