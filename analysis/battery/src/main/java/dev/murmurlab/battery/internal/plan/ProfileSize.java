package dev.murmurlab.battery.internal.plan;

/** One row of a table of sizes, written {@code quick(1).standard(2).deep(3)}. */
record ProfileSize(int quick, int standard, int deep) {
  static ProfileSize quick(int size) {
    return new ProfileSize(size, size, size);
  }

  ProfileSize standard(int size) {
    return new ProfileSize(quick, size, size);
  }

  ProfileSize deep(int size) {
    return new ProfileSize(quick, standard, size);
  }

  int in(Effort effort) {
    return switch (effort) {
      case GLANCE -> throw new IllegalStateException("the glance has sizes of its own");
      case QUICK -> quick;
      case STANDARD -> standard;
      case DEEP -> deep;
    };
  }
}
