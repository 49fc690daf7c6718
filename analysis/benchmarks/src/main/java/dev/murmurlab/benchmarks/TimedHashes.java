package dev.murmurlab.benchmarks;

import static com.dynatrace.hash4j.hashing.Hashing.murmur3_128;
import static com.dynatrace.hash4j.hashing.Hashing.murmur3_32;
import static com.dynatrace.hash4j.hashing.Hashing.rapidhashV3;
import static com.dynatrace.hash4j.hashing.Hashing.wyhashFinal4;
import static com.dynatrace.hash4j.hashing.Hashing.xxh32;
import static com.dynatrace.hash4j.hashing.Hashing.xxh64;

import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hasher128;
import com.dynatrace.hash4j.hashing.Hasher32;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The hashes that {@link HashBenchmark} times. A library's is seeded once beforehand, which is its
 * fastest form, while a variant takes its seed with every call. Each has a lambda of its own, so
 * that the JIT sees one receiver there.
 */
final class TimedHashes {
  /** Before the name of a catalogue entry, names hash4j's code for the same function. */
  static final String HASH4J = "hash4j-";

  static final List<String> IN_HASH4J =
      List.of("murmur3-32", "murmur3-x64-128", "xxh32", "xxh64", "wyhash", "rapidhash-v3");

  private TimedHashes() {}

  /** A library's hash, {@code promoted}, a catalogue entry or a variant file. */
  static Hash64 named(String name, int seed) throws IOException {
    return switch (name) {
      case HASH4J + "murmur3-32" -> {
        Hasher32 hasher = murmur3_32(seed);
        yield (key, offset, length, unused) ->
            Integer.toUnsignedLong(hasher.hashBytesToInt(key, offset, length));
      }
      case HASH4J + "murmur3-x64-128" -> {
        Hasher128 hasher = murmur3_128(seed);
        yield (key, offset, length, unused) -> {
          HashValue128 value = hasher.hashBytesTo128Bits(key, offset, length);
          return value.getLeastSignificantBits() ^ value.getMostSignificantBits();
        };
      }
      case HASH4J + "xxh32" -> {
        Hasher32 hasher = xxh32(seed);
        yield (key, offset, length, unused) ->
            Integer.toUnsignedLong(hasher.hashBytesToInt(key, offset, length));
      }
      case HASH4J + "xxh64" -> {
        Hasher64 hasher = xxh64(seed);
        yield (key, offset, length, unused) -> hasher.hashBytesToLong(key, offset, length);
      }
      case HASH4J + "wyhash" -> {
        Hasher64 hasher = wyhashFinal4(seed);
        yield (key, offset, length, unused) -> hasher.hashBytesToLong(key, offset, length);
      }
      case HASH4J + "rapidhash-v3" -> {
        Hasher64 hasher = rapidhashV3(seed);
        yield (key, offset, length, unused) -> hasher.hashBytesToLong(key, offset, length);
      }
      case "guava-murmur3-128" -> {
        HashFunction hasher = Hashing.murmur3_128(seed);
        yield (key, offset, length, unused) -> hasher.hashBytes(key, offset, length).asLong();
      }
      case "promoted" -> Hash64.promoted();
      default ->
          allBitsOf(
              Catalogue.names().contains(name)
                  ? Catalogue.variant(name)
                  : Variant.read(Path.of(name)));
    };
  }

  private static Hash64 allBitsOf(Variant variant) {
    Hash64 hash = variant.compile();
    if (!(hash instanceof Hash128 wide)) {
      return hash;
    }
    long[] out = new long[2];
    return (key, offset, length, seed) -> {
      wide.hash(key, offset, length, seed, out);
      return out[0] ^ out[1];
    };
  }
}
