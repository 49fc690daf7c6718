package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A candidate's {@link Definition}, worked out when it is first wanted. The search for colliding
 * keys can take many seconds, which a command that only calls the hash must not spend.
 */
public final class LazyDefinition implements Serializable {
  /** For a hash that is not a variant. */
  public static final LazyDefinition NONE = new LazyDefinition(null, null);

  private static final long serialVersionUID = 1;

  // Another JVM runs the hash, and is never asked to describe it.
  private transient @Nullable Variant variant;
  private transient @Nullable Definition definition;

  private LazyDefinition(@Nullable Variant variant, @Nullable Definition definition) {
    this.variant = variant;
    this.definition = definition;
  }

  static LazyDefinition of(Variant variant) {
    return new LazyDefinition(variant, null);
  }

  /** One that is known already. */
  public static LazyDefinition of(Definition definition) {
    return new LazyDefinition(null, definition);
  }

  synchronized @Nullable Definition get() {
    if (variant != null) {
      definition = Candidate.definitionOf(variant);
      variant = null;
    }
    return definition;
  }
}
