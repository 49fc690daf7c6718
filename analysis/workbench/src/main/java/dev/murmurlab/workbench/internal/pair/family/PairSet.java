package dev.murmurlab.workbench.internal.pair.family;

import dev.murmurlab.workbench.internal.pair.scan.KeyGroups;
import java.util.SplittableRandom;

/**
 * Pairs of one family that are tried under the same seeds.
 *
 * @param family how the keys of a pair differ, in words that follow "keys that differ in"
 * @param weight its part of a search's calls, against those of the other sets
 * @param leastCalls what one seed may cost, if that is too much for a small budget
 * @param copies on how many random base keys one draw has each difference
 * @param keys draws the keys, anew for each few million calls
 */
public record PairSet(String family, double weight, long leastCalls, int copies, Draw keys) {
  /** Makes a set's keys. */
  @FunctionalInterface
  public interface Draw {
    /** Adds the groups. */
    void into(KeyGroups.Builder groups, SplittableRandom random);
  }

  PairSet(String family, double weight, Draw keys) {
    this(family, weight, 0, 1, keys);
  }
}
