package dev.murmurlab.workbench.internal.fit;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import dev.murmurlab.workbench.internal.results.FitTable;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a real system brings to its table: a hash, a seed, a reduction and bytes for a number. */
public enum RealSystem {
  HASHMAP(null, 0, "hashmap"),
  KAFKA("murmur2", 0x9747b28cL, "positive-mod"),
  SPARK("spark-murmur3", 42, "floor-mod"),
  FLINK(null, 0, "flink");

  /** Null for the key's {@code hashCode}. */
  private final @Nullable String hash;

  private final long seed;
  private final String reduce;

  RealSystem(@Nullable String hash, long seed, String reduce) {
    this.hash = hash;
    this.seed = seed;
    this.reduce = reduce;
  }

  /** The system that a value of {@code --table} names, if it names one. */
  public static Optional<RealSystem> of(FitTable.@Nullable Named named) {
    return Arrays.stream(values())
        .filter(system -> named != null && system.name().equals(named.name()))
        .findAny();
  }

  /** The name of its hash for such keys. */
  public String hash(KeyFormat format) {
    InputException.require(
        hash != null || format != KeyFormat.HEX,
        "--table %s hashes a key's hashCode, and bytes have none; name your key type's as the hash",
        FitTable.nameOf(this));
    return hash == null ? Fitting.javasHash(format) : hash;
  }

  public long seed() {
    return seed;
  }

  public String reduce() {
    return reduce;
  }

  /**
   * The hash, for keys that are numbers of eight little-endian bytes, but are sent as this system
   * sends a {@code long} or, if {@code size} is 4, an {@code int}.
   */
  TestedHash ofNumbers(TestedHash tested, int size) {
    Hash64 own = tested.hash();
    // An Integer's hashCode is that of the Long with its bits and zeros above them.
    int sent = hash == null ? Long.BYTES : size;
    Hash64 encoding =
        (key, offset, length, given) -> {
          byte[] bytes = new byte[sent];
          for (int i = 0; i < size; i++) {
            bytes[this == KAFKA ? size - 1 - i : i] = key[offset + i];
          }
          return own.hash(bytes, 0, sent, given);
        };
    return new TestedHash(encoding, Math.min(Long.SIZE, tested.width()), tested.seedWidth());
  }
}
