package dev.murmurlab.battery;

/** The sizes of run: the glance and the three profiles. */
enum Effort {
  GLANCE,
  QUICK,
  STANDARD,
  DEEP;

  static Effort of(Profile profile) {
    return valueOf(profile.name());
  }

  boolean isGlance() {
    return this == GLANCE;
  }

  /** This effort's entry in a row of the plan's tables. The glance has sizes of its own. */
  int pick(int quick, int standard, int deep) {
    return switch (this) {
      case GLANCE -> 0;
      case QUICK -> quick;
      case STANDARD -> standard;
      case DEEP -> deep;
    };
  }
}
