package dev.murmurlab.battery;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One judged measurement. All its numbers are finite.
 *
 * @param check the check: sanity, distribution, avalanche, independence, collisions or filter
 * @param keys the key set's name
 * @param measure what the check measured, such as "high 32 bits"
 * @param samples how many keys or flips the figures rest on
 * @param observed the measured value
 * @param expected the value that an ideal hash gives on average
 * @param effect the size of the deviation, from 0 (none) to 1 (as large as it can be)
 * @param log10p the base-10 logarithm of the chance that an ideal hash does as badly
 * @param verdict the conclusion
 * @param summary the finding in plain words
 * @param witness the keys or bits that show a failure, in plain words; null where none applies
 * @param witnessInputs the keys and seeds that the witness speaks of, two by two where they collide
 *     or differ by the bit in question. Null unless it failed, and for a fault of a whole key set,
 *     such as an uneven spread
 * @param unjudged why it could not be judged; null if it was
 */
public record Finding(
    String check,
    String keys,
    String measure,
    long samples,
    double observed,
    double expected,
    double effect,
    double log10p,
    Verdict verdict,
    String summary,
    @Nullable String witness,
    @Nullable List<Input> witnessInputs,
    @Nullable Unjudged unjudged) {

  /**
   * One call of a hash.
   *
   * @param key the key's bytes, in hex
   * @param seed the hash's seed
   */
  public record Input(String key, long seed) {}

  /** Why a finding has the verdict {@link Verdict#UNJUDGED}. */
  public enum Unjudged {
    /** The key set is smaller than the check needs. */
    TOO_FEW_KEYS,
    /** The experiment varies the seed, and the hash takes none. */
    NO_SEED,
    /** The hash has too few bits for a filter. */
    TOO_NARROW
  }
}
