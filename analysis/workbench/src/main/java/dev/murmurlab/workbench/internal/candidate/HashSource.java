package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Variant;
import java.io.Serializable;

/** Where a candidate's code comes from. */
public sealed interface HashSource extends Serializable
    permits HashSource.Compiled, HashSource.Shipped, HashSource.Ideal, JavaMethod, Peer {

  /** Loads the hash. */
  Hash64 load();

  /** Loads the hash for timing under one seed, which it may prepare as its users would. */
  default Hash64 loadFor(long seed) {
    return load();
  }

  /** A variant's self-contained text. */
  record Compiled(String definition) implements HashSource {
    @Override
    public Hash64 load() {
      return Variant.parse(definition, "definition").compile();
    }
  }

  /** The very class that the filter uses. */
  record Shipped() implements HashSource {
    @Override
    public Hash64 load() {
      return Hash64.promoted();
    }
  }

  /** The battery's ideal control. */
  record Ideal() implements HashSource {
    @Override
    public Hash64 load() {
      return new IdealHash();
    }
  }
}
