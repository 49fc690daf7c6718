package dev.murmurlab.workbench.internal.results;

/** The verdict on a whole hash or run, from the best to the worst. */
public enum Outcome {
  /** No finding failed. */
  PASS,
  /** A finding failed. */
  FAIL,
  /** The hash threw, so it was not judged. */
  ERROR
}
