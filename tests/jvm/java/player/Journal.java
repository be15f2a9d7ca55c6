package player;

import com.google.gson.JsonArray;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * What happened, as one JSON array a line. Each line is written at once, because a scenario may
 * end the JVM at any moment.
 */
final class Journal {
  private final FileOutputStream file;

  Journal(String path) throws IOException {
    file = new FileOutputStream(path, true);
  }

  void write(Object... fields) {
    var line = new JsonArray();
    for (Object field : fields) {
      if (field instanceof Number number) line.add(number);
      else line.add((String) field);
    }
    try {
      file.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
