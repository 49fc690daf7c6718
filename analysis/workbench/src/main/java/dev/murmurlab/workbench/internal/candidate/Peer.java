package dev.murmurlab.workbench.internal.candidate;

import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hasher128;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.workbench.internal.foreign.PerSeed;
import dev.murmurlab.workbench.internal.results.subject.Role;
import java.util.List;
import java.util.Locale;

/**
 * Other projects' hashes, from hash4j. Each has a lambda of its own: through a shared one the JIT
 * would see three receivers, inline none of them, and make the peers look slow.
 */
enum Peer implements HashSource {
  XXH3(
      "XXH3-64 by Yann Collet, from hash4j. Widely used, with faults that take many samples to see.") {
    @Override
    public Hash64 loadFor(long seed) {
      Hasher64 hasher = Hashing.xxh3_64(seed);
      return (key, offset, length, ignored) -> hasher.hashBytesToLong(key, offset, length);
    }
  },
  XXH3_128("XXH3-128 by Yann Collet, from hash4j. Its first word is the low one.") {
    @Override
    public Hash128 loadFor(long seed) {
      Hasher128 hasher = Hashing.xxh3_128(seed);
      return (key, offset, length, ignored, out) -> {
        HashValue128 value = hasher.hashBytesTo128Bits(key, offset, length);
        out[0] = value.getLeastSignificantBits();
        out[1] = value.getMostSignificantBits();
      };
    }
  },
  KOMIHASH(
      "komihash 5 by Aleksey Vaneev, from hash4j. It passes all of SMHasher3, but long runs of 0xff collide.") {
    @Override
    public Hash64 loadFor(long seed) {
      Hasher64 hasher = Hashing.komihash5_0(seed);
      return (key, offset, length, ignored) -> hasher.hashBytesToLong(key, offset, length);
    }
  },
  RAPIDHASH(
      "rapidhash v3 by Nicolas De Carli, from hash4j. It passes all of SMHasher3, and sets the pace.") {
    @Override
    public Hash64 loadFor(long seed) {
      Hasher64 hasher = Hashing.rapidhashV3(seed);
      return (key, offset, length, ignored) -> hasher.hashBytesToLong(key, offset, length);
    }
  };

  private final String description;

  Peer(String description) {
    this.description = description;
  }

  Candidate candidate() {
    String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
    return new Candidate(
        name,
        Role.PEER,
        description,
        isWide() ? 128 : 64,
        64,
        // The catalogue has the same function, from which its weaknesses are solved.
        this == RAPIDHASH
            ? LazyDefinition.of(Catalogue.variant("rapidhash-v3"))
            : LazyDefinition.NONE,
        List.of(name),
        this);
  }

  private boolean isWide() {
    return this == XXH3_128;
  }

  @Override
  public Hash64 load() {
    PerSeed<Hash64> hashes = new PerSeed<>(this::loadFor);
    if (isWide()) {
      return (Hash128)
          (key, offset, length, seed, out) ->
              ((Hash128) hashes.get(seed)).hash(key, offset, length, seed, out);
    }
    return (key, offset, length, seed) -> hashes.get(seed).hash(key, offset, length, seed);
  }

  @Override
  public abstract Hash64 loadFor(long seed);
}
