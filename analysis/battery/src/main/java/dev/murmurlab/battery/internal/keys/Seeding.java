package dev.murmurlab.battery.internal.keys;

/**
 * What a generator needs in order to choose keys and seeds.
 *
 * @param salt decides every random choice
 * @param seed the hash's seed, for keys that all share one
 * @param seedWidth how many low bits of a seed the hash uses
 */
public record Seeding(long salt, long seed, int seedWidth) {
  /** The choices for one key set, which depend on no other key set. */
  public static Seeding of(long runSeed, String keySet, int seedWidth) {
    long salt = Bits.scramble(Bits.scramble(runSeed) + keySet.hashCode());
    return new Seeding(salt, Bits.scramble(salt) & Bits.mask(seedWidth), seedWidth);
  }

  /** The same choices under a given seed, cut to the hash's seed width. */
  public Seeding withSeed(long fixed) {
    return new Seeding(salt, fixed & seedMask(), seedWidth);
  }

  /** The bits of a seed that the hash uses. */
  public long seedMask() {
    return Bits.mask(seedWidth);
  }
}
