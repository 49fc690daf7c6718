package dev.murmurlab.testkit;

import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.Reporter;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Keeps a law that passed from printing jqwik's table of tries, under which a failure of another
 * law would be lost. jqwik has a setting for that, but only for a whole project.
 */
final class QuietWhenKept implements AroundPropertyHook {
  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    PropertyExecutionResult result = property.execute();
    if (result.status() == PropertyExecutionResult.Status.SUCCESSFUL) {
      context.wrapReporter(unused -> new Silence());
    }
    result.throwable().ifPresent(QuietWhenKept::dropJqwikFrames);
    return result;
  }

  /** Some fifty frames of the shrinker lie under every failure, and say nothing about it. */
  private static void dropJqwikFrames(Throwable failure) {
    failure.setStackTrace(
        Arrays.stream(failure.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().startsWith("net.jqwik.engine."))
            .toArray(StackTraceElement[]::new));
  }

  private static final class Silence implements Reporter {
    @Override
    public void publishValue(String key, String value) {}

    @Override
    public void publishReport(String key, Object report) {}

    @Override
    public void publishReports(String key, Map<String, Object> reports) {}
  }
}
