package claims;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;

/** Clients that each send the next request as soon as the last is answered. */
final class Clients {
  private static final int COUNT = 400;
  private static final long WARM_UP_MS = 5500;
  private static final long WINDOW_MS = 10_000;

  /** Answers with status 200, a second. */
  static double throughput(int port, String path) throws InterruptedException {
    var answered = new LongAdder();
    var isOver = new AtomicBoolean();
    byte[] request = ("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(US_ASCII);
    try (var clients = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int client = 0; client < COUNT; client++) {
        clients.submit(() -> {
          try (var socket = new Socket("127.0.0.1", port)) {
            var response = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
            while (!isOver.get()) {
              socket.getOutputStream().write(request);
              if (isOk(response)) answered.increment();
            }
          }
          return null;
        });
      }
      Thread.sleep(WARM_UP_MS);
      answered.reset();
      long began = System.nanoTime();
      Thread.sleep(WINDOW_MS);
      isOver.set(true);
      return answered.sum() * 1e9 / (System.nanoTime() - began);
    }
  }

  /** Reads a response that has no body. */
  private static boolean isOk(BufferedReader response) throws IOException {
    String status = response.readLine();
    while (!response.readLine().isEmpty()) continue;
    return status.startsWith("HTTP/1.1 200");
  }
}
