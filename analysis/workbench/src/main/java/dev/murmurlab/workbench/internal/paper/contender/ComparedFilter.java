package dev.murmurlab.workbench.internal.paper.contender;

/** A filter in the experiment, with its theory. */
public interface ComparedFilter {
  void add(byte[] key, int offset, int length);

  /** Is called after the last key, and counts towards the time of adding. */
  default void finish() {}

  boolean mightContain(byte[] key, int offset, int length);

  /** Its shape, probes and hash, in plain words. */
  String description();

  long memoryBytes();

  /** The bits or counters that are not zero. */
  long bitsSet();

  Theory theory();
}
