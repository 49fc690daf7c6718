package dev.murmurlab.battery;

/** The sizes of run: the two glances and the three profiles. */
enum Effort {
  GLANCE,
  SECOND_GLANCE,
  QUICK,
  STANDARD,
  DEEP;

  static Effort of(Profile profile) {
    return valueOf(profile.name());
  }

  boolean isGlance() {
    return this == GLANCE || this == SECOND_GLANCE;
  }

  /** This effort's entry in a row of the plan's tables. */
  int pick(int glance, int secondGlance, int quick, int standard, int deep) {
    return switch (this) {
      case GLANCE -> glance;
      case SECOND_GLANCE -> secondGlance;
      case QUICK -> quick;
      case STANDARD -> standard;
      case DEEP -> deep;
    };
  }

  /** The same, for a key set that the glances leave out. */
  int pick(int quick, int standard, int deep) {
    return pick(0, 0, quick, standard, deep);
  }
}
