package dev.murmurlab.battery.internal.plan.sizes;

import dev.murmurlab.battery.internal.keys.Seeding;

/** One row of a table of sizes, written {@code quick(1).standard(2).deep(3)}. */
public record ProfileSize(int quick, int standard, int deep) {
  /**
   * How often a number of samples is halved under the drawn seed. A fault that all seeds share has
   * been looked for in full under seed 0, so this is where time is saved at least loss.
   */
  private static final ProfileSize HALVINGS = quick(0).standard(1).deep(1);

  static ProfileSize quick(int size) {
    return new ProfileSize(size, size, size);
  }

  ProfileSize standard(int size) {
    return new ProfileSize(quick, size, size);
  }

  ProfileSize deep(int size) {
    return new ProfileSize(quick, standard, size);
  }

  /** The size for a profile under one of a key set's seeds. */
  public int in(Effort effort, Seeding seeding) {
    return share(in(effort), effort, seeding);
  }

  /** What one of a key set's seeds gets of some samples: all of them, if it is pinned. */
  public static int share(int samples, Effort effort, Seeding seeding) {
    return seeding.pinned() || effort.isGlance() ? samples : samples >> HALVINGS.in(effort);
  }

  /** The size for a profile. */
  public int in(Effort effort) {
    return switch (effort) {
      case GLANCE -> throw new IllegalStateException("the glance has sizes of its own");
      case QUICK -> quick;
      case STANDARD -> standard;
      case DEEP -> deep;
    };
  }
}
