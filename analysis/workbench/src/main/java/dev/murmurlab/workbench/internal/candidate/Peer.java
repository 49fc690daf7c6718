package dev.murmurlab.workbench.internal.candidate;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.results.Role;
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
  KOMIHASH("komihash 5 by Aleksey Vaneev, from hash4j. It passes all of SMHasher3.") {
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

  private record Seeded(long seed, Hash64 hash) {}

  private final String description;

  Peer(String description) {
    this.description = description;
  }

  Candidate candidate() {
    String name = name().toLowerCase(Locale.ROOT);
    return new Candidate(name, Role.PEER, description, 64, 64, null, List.of(name), this);
  }

  /** hash4j takes the seed when a hasher is made, so each thread keeps its latest one. */
  @Override
  public Hash64 load() {
    ThreadLocal<Seeded> latest = ThreadLocal.withInitial(() -> new Seeded(0, loadFor(0)));
    return (key, offset, length, seed) -> {
      Seeded seeded = latest.get();
      if (seeded.seed() != seed) {
        seeded = new Seeded(seed, loadFor(seed));
        latest.set(seeded);
      }
      return seeded.hash().hash(key, offset, length, seed);
    };
  }

  @Override
  public abstract Hash64 loadFor(long seed);
}
