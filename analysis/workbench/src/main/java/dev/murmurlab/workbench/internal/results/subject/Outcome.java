package dev.murmurlab.workbench.internal.results.subject;

/** The verdict on a whole hash or run, from the best to the worst. */
public enum Outcome {
  /** No finding failed. */
  PASS,
  /** No finding had enough keys to be judged. */
  UNJUDGED,
  /** A finding failed. */
  FAIL,
  /** The hash threw, hung, exited or crashed, so it was not judged. */
  ERROR
}
