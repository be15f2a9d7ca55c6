package player;

import com.google.gson.JsonArray;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * What happened, as one JSON array a line. If a scenario may end the JVM, each line is written at
 * once. Otherwise they wait for {@link #flush}: on JDK 21, a virtual thread that writes to a file
 * gets a spare carrier started.
 */
final class Journal {
  private final FileOutputStream file;
  private final boolean writesAtOnce;
  private final Queue<JsonArray> unwritten = new ConcurrentLinkedQueue<>();

  Journal(String path, boolean writesAtOnce) throws IOException {
    this.writesAtOnce = writesAtOnce;
    file = new FileOutputStream(path, true);
  }

  void write(Object... fields) {
    var line = new JsonArray();
    for (Object field : fields) {
      if (field instanceof Number number) line.add(number);
      else line.add((String) field);
    }
    if (writesAtOnce) append(line);
    else unwritten.add(line);
  }

  void flush() {
    unwritten.forEach(this::append);
  }

  private void append(JsonArray line) {
    try {
      file.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
