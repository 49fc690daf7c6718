package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fault is planted in an ideal hash, and the quick profile must find it and name it. */
class PlantedFaultTest {
  private static final IdealHash IDEAL = new IdealHash();
  private static final IdealHash OTHER = new IdealHash(1);

  private static Finding caught(String check, String keys, Hash64 hash) {
    return caught(check, keys, TestedHash.of(hash));
  }

  private static Finding caught(String check, String keys, TestedHash hash) {
    return Plantings.caught(Profile.QUICK, check, keys, hash);
  }

  private static Hash64 after(LongUnaryOperator fault) {
    return (key, offset, length, seed) -> fault.applyAsLong(IDEAL.hash(key, offset, length, seed));
  }

  private static Hash64 masking(int atLength, int position, int kept) {
    return (key, offset, length, seed) -> {
      if (length != atLength) {
        return IDEAL.hash(key, offset, length, seed);
      }
      byte[] copy = Arrays.copyOfRange(key, offset, offset + length);
      copy[position] &= (byte) kept;
      return IDEAL.hash(copy, 0, length, seed);
    };
  }

  @ParameterizedTest
  @CsvSource({
    "short-keys, 1, 0, 64",
    "short-keys, 23, 17, 32",
    "every-length, 257, 130, 64",
    "every-length, 777, 776, 32",
    "long-keys, 4099, 3000, 64"
  })
  void oneIgnoredByteAtOneLength(String keys, int length, int position, int width) {
    Finding finding =
        caught("sanity", keys, new TestedHash(masking(length, position, 0), width, 32));
    assertThat(finding.summary()).startsWith("the hash ignores input bytes:");
    assertThat(finding.witness()).startsWith("byte " + position + " has no effect on a " + length);
  }

  @Test
  void oneIgnoredBit() {
    Finding finding = caught("sanity", "every-length", masking(100, 41, 0xdf));
    assertThat(finding.witness()).startsWith("bit 5 of byte 41");
  }

  @Test
  void signExtendedTail() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          byte[] copy = Arrays.copyOfRange(key, offset, offset + length);
          if (length % 4 > 1 && copy[length - 2] < 0) {
            copy[length - 1] = -1;
          }
          return IDEAL.hash(copy, 0, length, seed);
        };
    assertThat(caught("sanity", "short-keys", new TestedHash(hash, 32, 32)).summary())
        .contains("ignores input bytes of some keys");
  }

  @Test
  void seedFaults() {
    assertThat(
            caught("sanity", "short-keys", (k, o, n, s) -> IDEAL.hash(k, o, n, s << 1)).witness())
        .startsWith("seed bit 63");
    caught("sanity", "short-keys", (k, o, n, s) -> IDEAL.hash(k, o, s == 0 ? n / 2 : n, s));
    caught("collisions", "seeds-sparse", (k, o, n, s) -> IDEAL.hash(k, o, n, Long.hashCode(s)));
    caught("collisions", "seeds-zeroes", (k, o, n, s) -> IDEAL.hash(k, o, n, s ^ (s >> 63)));
    caught("collisions", "seeds-many", (k, o, n, s) -> IDEAL.hash(k, o, n, mix(s) >>> 32));
  }

  private static long mix(long value) {
    return OTHER.hash(new byte[0], 0, 0, value);
  }

  @Test
  void seedThatCancelsAgainstTheLengthOrTheKey() {
    caught(
        "collisions",
        "seeds-small",
        (k, o, n, s) ->
            IDEAL.hash(Arrays.copyOf(Arrays.copyOfRange(k, o, o + n), 32), 0, 32, s ^ n));
    caught(
        "collisions",
        "seeds-words",
        (key, offset, length, seed) -> {
          byte[] copy = Arrays.copyOfRange(key, offset, offset + length);
          copy[length - 1] ^= (byte) seed;
          return IDEAL.hash(copy, 0, length, seed >>> 8);
        });
  }

  @Test
  void paddingThatForgetsTheLength() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          byte[] padded = Arrays.copyOf(Arrays.copyOfRange(key, offset, offset + length), 128);
          return IDEAL.hash(padded, 0, (length + 7) & -8, seed);
        };
    assertThat(caught("sanity", "short-keys", hash).summary()).contains("added zero bytes");
  }

  @Test
  void readsOutsideTheSlice() {
    List<Hash64> faulty =
        List.of(
            (k, o, n, s) -> IDEAL.hash(k, o, n == 13 ? 14 : n, s),
            (k, o, n, s) -> IDEAL.hash(k, o, n, s + (o & 3)),
            (k, o, n, s) -> IDEAL.hash(k, o, n, s + k.length),
            // Reads one byte too many, and then throws it away.
            (k, o, n, s) -> IDEAL.hash(k, o, n, s) + (k[o + n] & 0xff) / 256);
    for (Hash64 hash : faulty) {
      assertThat(caught("sanity", "slices", hash).summary()).contains("outside its slice");
    }
  }

  @Test
  void rareStateBetweenCalls() {
    AtomicLong calls = new AtomicLong();
    Hash64 hash = after(value -> calls.incrementAndGet() % 100_000 == 0 ? ~value : value);
    assertThat(caught("sanity", "slices", hash).summary()).contains("state between calls");
  }

  @Test
  void writesToTheKey() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          long value = IDEAL.hash(key, offset, length, seed);
          Arrays.fill(key, offset + (length & -8), offset + length, (byte) 0);
          return value;
        };
    assertThat(caught("sanity", "slices", hash).summary()).contains("writes to its input");
  }

  @Test
  void oneOutputBitThatIsSetSlightlyTooOften() {
    Hash64 hash = after(value -> mix(value) >>> 57 == 0 ? value | 1L << 41 : value);
    assertThat(caught("distribution", "random", hash).measure()).isEqualTo("bit 41");
  }

  @Test
  void valuesThatAvoidOneRowOfTheGrid() {
    // The counters' first pool is laid on a grid of 79 × 53.
    Hash64 hash = after(value -> Long.remainderUnsigned(value, 79) == 5 ? mix(value) : value);
    assertThat(caught("distribution", "counters", hash).measure()).isEqualTo("grid rows");
  }

  @Test
  void faultThatShowsOnlyBetweenNeighbours() {
    // The top byte is shared by each even counter and the next.
    Hash64 hash =
        (k, o, n, s) -> IDEAL.hash(k, o, n, s) >>> 8 | masking(n, 0, 0xfe).hash(k, o, n, ~s) << 56;
    assertThat(caught("distribution", "counters", hash).measure()).contains("neighbours");
  }

  @Test
  void oneOutputBitThatSometimesMissesOneInputBit() {
    Hash64 blind = masking(11, 4, 0xfb);
    Hash64 hash =
        (key, offset, length, seed) -> {
          long value = IDEAL.hash(key, offset, length, seed);
          long other = blind.hash(key, offset, length, seed + 1);
          return (other & 7) == 0 ? (value & ~(1L << 50)) | (other & 1L << 50) : value;
        };
    Finding finding = caught("avalanche", "key-flips-11", hash);
    assertThat(finding.witness()).contains("bit 2 of byte 4", "output bit 50");
    assertThat(finding.effect()).isBetween(0.1, 0.15);
  }

  @ParameterizedTest
  @CsvSource({"key-flips-1, 1", "seed-flips-13, 13", "flips-29-32, 31", "flips-65-272, 191"})
  void twoOutputBitsThatAgreeAtOneLength(String keys, int atLength) {
    Hash64 tied = after(value -> (value & ~(1L << 9)) | (value >>> 30 & 1) << 9);
    Hash64 hash = (k, o, n, s) -> (n == atLength ? tied : IDEAL).hash(k, o, n, s);
    assertThat(caught("independence", keys, hash).witness())
        .contains(atLength + "-byte keys", "output bits 9 and 30");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trails", "random"})
  void tooLittleEntropyIsShownByTwoKeysThatCollide(String keys) {
    int entropy = keys.equals("trails") ? 40 : 36;
    Hash64 hash = after(value -> mix(value >>> -entropy));
    long[] hashes = Plantings.rehash(caught("collisions", keys, hash).witness(), hash);
    assertThat(hashes).hasSize(2).containsOnly(hashes[0]);
  }

  @Test
  void collisionsInOneHalfOnly() {
    Hash64 low = after(value -> (value & -1L << 32) | mix(value & 0xffffff) >>> 32);
    Hash64 high = after(value -> (value & 0xffffffffL) | mix(value >>> 40) << 32);
    assertThat(caught("collisions", "counters", low).measure()).isEqualTo("low 32 bits");
    assertThat(caught("collisions", "counters", high).measure()).isEqualTo("high 32 bits");
  }

  @Test
  void blocksWhoseOrderIsLost() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          long sum = 0;
          for (int at = 0; at < length; at += 64) {
            sum += IDEAL.hash(key, offset + at, Math.min(64, length - at), seed);
          }
          return sum;
        };
    caught("collisions", "sparse-long", hash);
    caught("collisions", "blocks-wide", hash);
  }

  /** Where two neighbouring words x and y matter only through a signed product, so do −x and −y. */
  @ParameterizedTest
  @CsvSource({"16, 0, true", "16, 0, false", "32, 16, true", "272, 256, true"})
  void signedFoldedMultiply(int atLength, int position, boolean little) {
    Hash64 hash =
        (key, offset, length, seed) -> {
          if (length != atLength) {
            return IDEAL.hash(key, offset, length, seed);
          }
          ByteBuffer copy =
              ByteBuffer.wrap(Arrays.copyOfRange(key, offset, offset + length))
                  .order(little ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
          long x = copy.getLong(position) ^ IDEAL.hashLong(1, seed);
          long y = copy.getLong(position + 8) ^ IDEAL.hashLong(2, seed);
          copy.putLong(position, (x * y) ^ Math.multiplyHigh(x, y)).putLong(position + 8, 0);
          return IDEAL.hash(copy.array(), 0, length, seed);
        };
    assertThat(caught("collisions", "signed-integers", hash).measure()).isEqualTo("all 64 bits");
  }

  @Test
  void arithmeticShiftThatConfusesAWordWithItsComplement() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          ByteBuffer copy = ByteBuffer.wrap(Arrays.copyOfRange(key, offset, offset + length));
          if (length == 64) {
            copy.putLong(40, copy.getLong(40) ^ (copy.getLong(40) >> 29));
          }
          return IDEAL.hash(copy.array(), 0, length, seed);
        };
    assertThat(caught("collisions", "complements", hash).measure()).isEqualTo("all 64 bits");
  }

  @Test
  void oneSeedInFiftyThatSpreadsPoorly() {
    Hash64 hash = (k, o, n, s) -> IDEAL.hash(k, o, n, s) & (Math.floorMod(s, 50) == 7 ? ~4L : -1L);
    Battery battery = Battery.of(Profile.STANDARD).only(Set.of(), Set.of("counters-reseeded"));
    assertThat(battery.run(TestedHash.of(hash)).failures())
        .singleElement()
        .satisfies(finding -> assertThat(finding.summary()).contains("under seed 0x"));
  }

  @Test
  void outputBitsWithAFixedXor() {
    Hash64 even = after(value -> value ^ Long.rotateLeft(value, 17));
    Finding finding = caught("distribution", "random-parity", even);
    assertThat(finding.observed()).isEqualTo(63);
    assertThat(finding.witness()).contains("mask 0xffffffffffffffff ");

    Hash64 odd = after(value -> value ^ (~Long.bitCount(value & 0x40010401) & 1));
    assertThat(caught("distribution", "random-parity", new TestedHash(odd, 32, 32)).witness())
        .contains("mask 0x40010401 ");
  }

  @Test
  void filterOnHashesThatAreDistinctButHaveWeakBits() {
    caught("filter", "cyclic", after(value -> value & ~(0x3ffL << 42)));
  }

  @Test
  void filterThatIsTooEmptyOrClaimsAbsentKeys() {
    Hash64 few = after(value -> value >>> 60 == 0 ? 0 : value);
    Hash64 twins = (k, o, n, s) -> masking(n, 0, k[o] >> 4 == 0 ? 0xfe : 0xff).hash(k, o, n, s);
    assertThat(caught("filter", "text-records", few).summary()).contains("a filter");
    assertThat(caught("filter", "counters", twins).measure()).isEqualTo("false positives");
    Hash64 crowded = (k, o, n, s) -> masking(n, 0, 0xfd).hash(k, o, n, s);
    assertThat(caught("filter", "counters", crowded).measure()).isEqualTo("bits set");
  }
}
