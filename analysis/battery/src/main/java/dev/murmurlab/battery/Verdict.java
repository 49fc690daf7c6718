package dev.murmurlab.battery;

/** What the battery concludes from one measurement. */
public enum Verdict {
  /** The measurement is within what an ideal hash gives. */
  PASS,
  /** An ideal hash would almost never give the measurement. */
  FAIL,
  /** Nothing could be measured, as with too few keys. */
  UNJUDGED
}
