package dev.murmurlab.battery.internal.plan.sizes;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.RefusedRunException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The size of a run.
 *
 * @param profile the column of the tables of sizes; null for the glance, which has sizes of its own
 * @param depth how often the profile's samples are doubled or, if negative, halved
 */
public record Effort(@Nullable Profile profile, int depth) {
  /** The glance. */
  public static final Effort GLANCE = new Effort(null, 0);

  /** Below this rung, most pools have too few keys to be judged. */
  public static final int LOWEST_RUNG = 16;

  /** Above this rung, the counts of the largest key sets would not fit an int. */
  public static final int HIGHEST_RUNG = 32;

  /** The rung of the quick profile, which takes a second or two. */
  public static final int QUICK_RUNG = 20;

  /** Checks the depth. */
  public Effort {
    int own = rungOf(profile);
    if (profile != null && (depth < LOWEST_RUNG - own || depth > HIGHEST_RUNG - own)) {
      throw new RefusedRunException(
          String.format(
              Locale.ROOT,
              "the depth of %s must be from %d to %d, not %d",
              profile.name().toLowerCase(Locale.ROOT),
              LOWEST_RUNG - own,
              HIGHEST_RUNG - own,
              depth));
    }
  }

  /** A profile as it is. */
  public static Effort of(Profile profile) {
    return new Effort(profile, 0);
  }

  /** Log₂ of the samples that one of the larger key sets draws, which names this size of run. */
  public int rung() {
    return rungOf(profile) + depth;
  }

  /** The same profile on another rung. */
  public Effort onRung(int rung) {
    return new Effort(profile, rung - rungOf(profile));
  }

  private static int rungOf(@Nullable Profile profile) {
    if (profile == null) {
      return 15;
    }
    return switch (profile) {
      case QUICK -> QUICK_RUNG;
      case STANDARD -> 25;
      case DEEP -> 28;
    };
  }

  /** Whether this is the glance. */
  public boolean isGlance() {
    return profile == null;
  }

  /** Whether this is the quick profile at any depth, which lacks some key sets. */
  public boolean isQuick() {
    return profile == Profile.QUICK;
  }
}
