package dev.murmurlab.workbench.internal.results;

import java.util.Objects;

/**
 * Where a run's timings were taken.
 *
 * @param murmurlab Murmurlab's version
 * @param java the JVM's name and version
 * @param system the operating system and the processor's architecture
 * @param cores the processors that the JVM may use
 * @param heapMib the largest heap, in MiB
 */
public record Environment(String murmurlab, String java, String system, int cores, long heapMib) {
  /** This JVM. */
  public static Environment current() {
    Runtime runtime = Runtime.getRuntime();
    return new Environment(
        Objects.requireNonNullElse(
            Environment.class.getPackage().getImplementationVersion(), "unpackaged"),
        System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        runtime.availableProcessors(),
        runtime.maxMemory() >> 20);
  }
}
