package dev.murmurlab.testkit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** Runs a test class as a user's build would. */
final class Suites {
  private Suites() {}

  static Events run(String engine, Class<?> suite) {
    return EngineTestKit.engine(engine)
        .configurationParameter("jqwik.database", "")
        .configurationParameter("jqwik.reporting.usejunitplatform", "true")
        .selectors(selectClass(suite))
        .execute()
        .testEvents();
  }

  /** What each failed test threw, by the test's name. */
  static Map<String, String> failures(Events tests) {
    return tests.failed().stream()
        .collect(
            Collectors.toMap(
                event -> event.getTestDescriptor().getDisplayName(),
                event ->
                    event
                        .getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow()
                        .toString()));
  }
}
