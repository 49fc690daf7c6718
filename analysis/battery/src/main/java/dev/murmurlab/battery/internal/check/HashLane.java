package dev.murmurlab.battery.internal.check;

import java.util.List;

/**
 * The bits of a hash that a check is shown. Most checks read one word, and so run on several lanes
 * of a 128-bit hash in turn.
 */
public enum HashLane {
  /** All the judged bits, however many. */
  WHOLE,
  FIRST_HALF,
  SECOND_HALF,
  /** What two halves have in common cancels here, though each may look sound alone. */
  XOR_OF_HALVES;

  /** Each half of a 128-bit hash. */
  public static final List<HashLane> HALVES = List.of(FIRST_HALF, SECOND_HALF);
}
