package dev.murmurlab.workbench.internal.paper;

/** A filter in the experiment, with its theory. */
interface Contender {
  void add(byte[] key, int offset, int length);

  boolean mightContain(byte[] key, int offset, int length);

  /** Its shape, probes and hash, in plain words. */
  String description();

  long memoryBytes();

  /** The bits or counters that are not zero. */
  long bitsSet();

  Theory theory();
}
