package facts;

import static facts.Checks.expect;
import static java.lang.Integer.MAX_VALUE;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.context.support.GenericXmlApplicationContext;
import org.springframework.core.io.ByteArrayResource;

/** The {@code task:} namespace. */
final class XmlFacts {
  private static final String BEANS = """
      <beans xmlns="http://www.springframework.org/schema/beans"
          xmlns:task="http://www.springframework.org/schema/task"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="
            http://www.springframework.org/schema/beans
            http://www.springframework.org/schema/beans/spring-beans.xsd
            http://www.springframework.org/schema/task
            http://www.springframework.org/schema/task/spring-task.xsd">
        <bean class="facts.Contexts$Probe"/>
        %s
      </beans>""";

  static void check() {
    expectPool("", List.of(1, MAX_VALUE, MAX_VALUE, 60, false, "io-"));
    expectPool("pool-size='5'", List.of(5, 5, MAX_VALUE, 60, false, "io-"));
    expectPool("pool-size='5-25' queue-capacity='9' keep-alive='120'",
        List.of(5, 25, 9, 120, false, "io-"));
    expectPool("pool-size='0-25'", List.of(25, 25, MAX_VALUE, 60, true, "io-"));
    expectPool("pool-size='5-25'", "IllegalArgumentException: "
        + "A non-zero lower bound for the size range requires a queue-capacity value");
    expect("rejection-policy", "CallerRunsPolicy",
        () -> run("<task:executor id='io' rejection-policy='CALLER_RUNS'/>",
            context -> Contexts.pool(context).getThreadPoolExecutor()
                .getRejectedExecutionHandler().getClass().getSimpleName()));

    String twoPools = "<task:executor id='io'/><task:executor id='taskExecutor'/>";
    expect("Without annotation-driven, a call is synchronous", "main",
        () -> run(twoPools, Contexts::asyncThread));
    expect("With it, the usual search applies", "taskExecutor-1",
        () -> run(twoPools + "<task:annotation-driven/>", Contexts::asyncThread));
    expect("The executor that it names comes first", "io-1",
        () -> run(twoPools + "<task:annotation-driven executor='io'/>", Contexts::asyncThread));
  }

  private static void expectPool(String attributes, Object expected) {
    String element = "<task:executor id='io' " + attributes + "/>";
    expect(element, expected,
        () -> run(element, context -> Contexts.settings(Contexts.pool(context))));
  }

  private static Object run(String elements, Contexts.Look look) throws Exception {
    var xml = new ByteArrayResource(BEANS.formatted(elements).getBytes(StandardCharsets.UTF_8));
    try (var context = new GenericXmlApplicationContext(xml)) {
      return look.at(context);
    }
  }
}
