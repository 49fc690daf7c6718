package dev.murmurlab.battery.internal.plan.sizes;

import dev.murmurlab.battery.Profile;

/** The sizes of run: the glance and the three profiles. */
public enum Effort {
  GLANCE,
  QUICK,
  STANDARD,
  DEEP;

  /** The effort of a profile. */
  public static Effort of(Profile profile) {
    return valueOf(profile.name());
  }

  /** Whether this is the glance, which has sizes of its own. */
  public boolean isGlance() {
    return this == GLANCE;
  }
}
