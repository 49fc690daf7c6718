package dev.murmurlab.workbench.internal.foreign;

import dev.murmurlab.filter.Hash64;
import java.io.Serializable;
import java.util.Optional;

/** The recipe for a user's code as a hash. It can be sent to the child JVM that runs the code. */
public interface ForeignHash extends Serializable {
  /** Finds the code and says what it is, or refuses the name. */
  HashShape shape();

  /** The same for code that takes only keys of this length. */
  default HashShape shape(int keyLength) {
    return shape();
  }

  /** Whether {@link #shape} has to run some of the code. */
  boolean shapeRunsCode();

  /** Loads the hash, which marks all that it throws with {@link HashFailedException}. */
  Hash64 load();

  /** Loads the hash for use under one seed. */
  default Hash64 loadFor(long seed) {
    return load();
  }

  /** What may follow the reason why {@link #shape} failed, to point to a likely mistake. */
  default String adviceOn(String failure) {
    return "";
  }

  /** The code as text, with its macros expanded, where there is any. */
  default String sourceText() {
    return "";
  }

  /** The class that computes a Java hash. Finding it may run the user's code. */
  default Optional<Class<?>> codeClass() {
    return Optional.empty();
  }
}
