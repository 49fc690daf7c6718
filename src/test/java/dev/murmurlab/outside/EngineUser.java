package dev.murmurlab.outside;

import dev.murmurlab.filter.engine.Sizing;

/** Uses the engine as the battery does, from a package that the filter's module does not have. */
public final class EngineUser {
  private EngineUser() {}

  public static void main(String[] args) {
    int probes = new Sizing(100_000, 0.001, /* halfProbes= */ false).blocked().probes();
    System.out.println(Sizing.class.getModule().getName() + ": " + probes);
  }
}
