package dev.murmurlab.workbench.internal.lab;

import java.util.function.DoubleConsumer;

/** Hears how far a run has come. */
@FunctionalInterface
public interface Progress {
  /** Ends the stage before, and starts one whose done fraction goes to the result. */
  DoubleConsumer stage(String name);
}
