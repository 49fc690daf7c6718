package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.foreign.ForeignHash;
import dev.murmurlab.workbench.internal.foreign.HashShape;
import java.io.Serializable;
import java.util.function.LongUnaryOperator;

/** Where a candidate's code comes from. */
public sealed interface HashSource extends Serializable
    permits HashSource.Compiled,
        HashSource.MixerText,
        HashSource.Shipped,
        HashSource.Ideal,
        HashSource.Foreign,
        HashSource.Broken,
        Peer {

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

  /** A mixer's notation, which states its width where that is in doubt. */
  record MixerText(String notation) implements HashSource {
    /** The mixer as a function of words. */
    public LongUnaryOperator compile() {
      return Mixer.parse(notation).compile();
    }

    @Override
    public Hash64 load() {
      Mixer mixer = Mixer.parse(notation);
      return TestedHash.ofMixer(mixer.compile(), mixer.width()).hash();
    }
  }

  /** The very class that the filter uses. */
  record Shipped() implements HashSource {
    @Override
    public Hash64 load() {
      return Hash64.promoted();
    }
  }

  /** A user's Java or native code. */
  record Foreign(ForeignHash hash, HashShape shape) implements HashSource {
    @Override
    public Hash64 load() {
      return hash.load();
    }

    @Override
    public Hash64 loadFor(long seed) {
      return hash.loadFor(seed);
    }
  }

  /** A user's code that failed as soon as it was looked at, and is not tried again. */
  record Broken(String reason) implements HashSource {
    @Override
    public Hash64 load() {
      throw new HashFailedException(reason);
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
