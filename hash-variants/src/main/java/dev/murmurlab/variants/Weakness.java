package dev.murmurlab.variants;

/**
 * A seed or a word that makes a whole family of keys collide.
 *
 * @param kind what is weak
 * @param seed the seed under which it shows
 * @param first one key of the family, in hex
 * @param second another, which has the same hash under that seed, or the same half of a 128-bit one
 *     if the summary says so
 * @param summary says which keys collide, and when
 */
public record Weakness(Kind kind, long seed, String first, String second, String summary) {
  /** What is weak. */
  public enum Kind {
    /** Under this seed the hash loses bytes of ordinary keys that it keeps under others. */
    SEED,
    /** Under the seed, a key that holds a certain word loses other bytes. */
    WORD
  }
}
