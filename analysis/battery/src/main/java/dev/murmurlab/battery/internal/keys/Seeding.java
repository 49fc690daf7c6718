package dev.murmurlab.battery.internal.keys;

/**
 * What a generator needs in order to choose keys and seeds.
 *
 * @param salt decides every random choice
 * @param seed the hash's seed, for keys that all share one
 * @param seedWidth how many low bits of a seed may vary: none, if the hash has none or it is pinned
 * @param pinned whether {@code seed} was chosen for the hash, and no other is to be used
 */
public record Seeding(long salt, long seed, int seedWidth, boolean pinned) {
  /** The choices for one key set, which depend on no other key set. */
  public static Seeding of(long runSeed, String keySet, int seedWidth) {
    long salt = Bits.scramble(Bits.scramble(runSeed) + keySet.hashCode());
    return new Seeding(salt, Bits.scramble(salt) & Bits.mask(seedWidth), seedWidth, false);
  }

  /** Other choices, and another seed unless it is pinned, for each {@code index}. */
  public Seeding redrawn(int index) {
    return new Seeding(Bits.scramble(salt + index), nthSeed(index), seedWidth, pinned);
  }

  /** Random seeds, which are distinct for as long as the seed's width allows. */
  public long nthSeed(int index) {
    return allowed(Bits.shuffle(index, seedWidth, ~salt));
  }

  /** The same choices under that seed and no other. */
  public Seeding pinnedTo(long wish) {
    return new Seeding(salt, allowed(wish), 0, true);
  }

  /** A seed cut to the hash's seed width, or the pinned one. */
  public long allowed(long wish) {
    return pinned ? seed : wish & seedMask();
  }

  /** The bits of a seed that may vary. */
  public long seedMask() {
    return Bits.mask(seedWidth);
  }
}
