package dev.murmurlab.battery.internal.plan.sizes;

import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.Objects;

/**
 * One row of a table of sizes, written {@code quick(1).standard(2).deep(3)}. It is the same at
 * every depth unless it says how it scales.
 *
 * @param power the time goes with this power of the size; 0 if the size does not change with depth
 * @param least what halving stops at
 * @param most what doubling stops at
 */
public record ProfileSize(int quick, int standard, int deep, int power, int least, int most) {
  /** The most samples in one count. A pool may be twice this, and a retest four times. */
  private static final int MOST_SAMPLES = 1 << 27;

  /** Fewer flips would name no suspect, even among cells that are always wrong. */
  private static final int FEWEST_SAMPLES = 32;

  /**
   * How often a number of samples is halved under the drawn seed. A fault that all seeds share has
   * been looked for in full under seed 0, so this is where time is saved at least loss.
   */
  private static final ProfileSize HALVINGS = quick(0).standard(1).deep(1);

  /** The same for the keys of a pool, each of which costs several times as much as a flip. */
  private static final ProfileSize POOL_HALVINGS = quick(0).standard(2).deep(1);

  static ProfileSize quick(int size) {
    return new ProfileSize(size, size, size, 0, 0, 0);
  }

  ProfileSize standard(int size) {
    return new ProfileSize(quick, size, size, 0, 0, 0);
  }

  ProfileSize deep(int size) {
    return new ProfileSize(quick, standard, size, 0, 0, 0);
  }

  /** The size of a pool for a profile, under one of its key set's seeds. */
  public int in(Effort effort, Seeding seeding) {
    return in(effort) >> (seeding.pinned() ? 0 : POOL_HALVINGS.in(effort));
  }

  /** What one of a key set's seeds gets of some samples: all of them, if it is pinned. */
  public static int share(int samples, Effort effort, Seeding seeding) {
    return seeding.pinned() || effort.isGlance() ? samples : samples >> HALVINGS.in(effort);
  }

  /** The size for a profile. */
  public int in(Effort effort) {
    int size =
        switch (Objects.requireNonNull(effort.profile(), "the glance has sizes of its own")) {
          case QUICK -> quick;
          case STANDARD -> standard;
          case DEEP -> deep;
        };
    if (power == 0) {
      return size;
    }
    double scaled = size * StrictMath.pow(2, (double) effort.depth() / power);
    if (size % 2 == 0 && scaled > FEWEST_SAMPLES) {
      // The filter check takes every other key, so a table of keys must keep rows of even length.
      scaled -= scaled % 2;
    }
    return (int) Math.max(Math.min(size, least), Math.min(Math.max(size, most), scaled));
  }

  /** A number of samples, which doubles with each step of depth. */
  ProfileSize doubling() {
    return doublingTo(MOST_SAMPLES);
  }

  /** The same, where there are only so many inputs of the kind. */
  ProfileSize doublingTo(int most) {
    return new ProfileSize(quick, standard, deep, 1, FEWEST_SAMPLES, most);
  }

  /** A length or a number of pools, which never grows, but shrinks so that the time is halved. */
  ProfileSize shrinking(int power, int least) {
    return new ProfileSize(quick, standard, deep, power, least, 0);
  }
}
