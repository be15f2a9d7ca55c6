package imports;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.catalina.startup.Tomcat;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.DefaultResourceLoader;

/**
 * Compiles and starts each folder as a Spring Boot application, and writes what executors it has, or
 * why it did not start, to its `real.json`. crate/tests/native/import_on_boot.rs compares those.
 */
public final class Main {
  @EnableAutoConfiguration
  static class Application {}

  public static void main(String[] folders) throws Exception {
    for (String name : folders) {
      Path folder = Path.of(name);
      Object outcome;
      try {
        outcome = Map.of("executors", start(folder));
      } catch (Exception refusal) {
        Throwable cause = refusal;
        while (cause.getCause() != null) cause = cause.getCause();
        outcome = Map.of("refused", cause.toString());
      }
      Files.writeString(folder.resolve("real.json"), new Gson().toJson(outcome));
    }
    System.exit(0);
  }

  private static List<Object> start(Path folder) throws Exception {
    var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    var application = new SpringApplication(new DefaultResourceLoader(loader), Application.class);
    List<Object> executors = new ArrayList<>();
    for (Class<?> type : compile(folder, loader)) {
      if (type.isAnnotationPresent(Configuration.class)) {
        application.addPrimarySources(List.of(type));
      } else if (type.getName().equals("Pools")) {
        for (var factory : type.getDeclaredMethods()) {
          factory.setAccessible(true);
          if (!factory.isSynthetic()) executors.add(Seen.of((Executor) factory.invoke(null)));
        }
      }
    }
    files(folder, ".xml").forEach(xml -> application.getSources().add(xml.toUri().toString()));
    boolean serves = Files.exists(folder.resolve("serves"));
    application.setWebApplicationType(serves ? WebApplicationType.SERVLET : WebApplicationType.NONE);
    application.setBannerMode(Banner.Mode.OFF);
    application.setRegisterShutdownHook(false);
    Thread.currentThread().setContextClassLoader(loader);
    try (var context = application.run("--spring.config.location=" + folder.toUri(),
        "--server.address=127.0.0.1", "--server.port=0", "--spring.profiles.validate=false")) {
      for (Executor bean : context.getBeansOfType(Executor.class).values()) executors.add(Seen.of(bean));
      if (serves) {
        // Boot 4 has these classes in other packages.
        var tomcat = (Tomcat) call(call(context, "getWebServer"), "getTomcat");
        executors.add(Seen.of(tomcat.getConnector().getProtocolHandler().getExecutor()));
      }
    }
    return executors;
  }

  private static List<Class<?>> compile(Path folder, ClassLoader loader) throws Exception {
    List<String> sources = files(folder, ".java").stream().map(Path::toString).toList();
    var errors = new ByteArrayOutputStream();
    var options = Stream.of("-parameters", "-proc:none", "-encoding", "UTF-8", "-d", folder.toString());
    String[] arguments = Stream.concat(options, sources.stream()).toArray(String[]::new);
    if (!sources.isEmpty() && ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments) != 0) {
      throw new IllegalArgumentException(errors.toString());
    }
    List<Class<?>> classes = new ArrayList<>();
    for (Path file : files(folder, ".class")) {
      classes.add(loader.loadClass(folder.relativize(file).toString().replace(".class", "").replace('/', '.')));
    }
    return classes;
  }

  private static List<Path> files(Path folder, String ending) throws Exception {
    try (var all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }

  private static Object call(Object target, String getter) throws Exception {
    return target.getClass().getMethod(getter).invoke(target);
  }
}
