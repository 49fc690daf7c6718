package dev.murmurlab.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash128;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;

/** Checks the contract's laws on one input and one word of the hash, and words each failure. */
final class Laws {
  /** Two inputs count as the same to a hash when this many output bits agree. */
  private static final int SURE_BITS = 96;

  private static final int MOST_ZEROS = 16;
  private static final int LARGEST_OFFSET = 9;
  private static final int BYTES_AFTER = 64;
  private static final int RACING_CALLS = 20_000;

  private final TestedHash subject;
  private final int word;

  /** The laws of a hash's first word, which is all of a hash of up to 64 bits. */
  Laws(TestedHash subject) {
    this(subject, 0);
  }

  private Laws(TestedHash subject, int word) {
    this.subject = subject;
    this.word = word;
  }

  /** Holds each 64-bit word of a hash to a law, since users take either half alone. */
  static void ofEachWord(TestedHash subject, Consumer<Laws> law) {
    for (int word = 0; word * Long.SIZE < subject.width(); word++) {
      law.accept(new Laws(subject, word));
    }
  }

  void isRepeatable(byte[] key, byte[] between, long seed) {
    long first = hash(key, seed);
    hash(between, ~seed);
    requireSame(first, hash(key, seed), "a second call differs from the first", key, seed);
  }

  void leavesTheKeyUnchanged(byte[] key, long seed) {
    byte[] passed = key.clone();
    hash(passed, seed);
    if (!Arrays.equals(passed, key)) {
      throw failure("hashing changed the key to " + show(passed), key, seed);
    }
  }

  void readsOnlyItsSlice(byte[] key, long seed) {
    long alone = hash(key, seed);
    for (int offset = 0; offset <= LARGEST_OFFSET; offset++) {
      for (byte padding : new byte[] {0, -1}) {
        byte[] array = new byte[offset + key.length + BYTES_AFTER];
        Arrays.fill(array, padding);
        System.arraycopy(key, 0, array, offset, key.length);
        long inside = hash(array, offset, key.length, seed);
        if (inside != alone) {
          String what = "the hash changes at offset %d of an array of %02x bytes";
          requireSame(alone, inside, what.formatted(offset, padding), key, seed);
        }
      }
    }
  }

  void everyKeyBitMatters(byte[] key, long seed) {
    byte[] flipped = key.clone();
    for (int index = 0; index < key.length; index++) {
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        flipped[index] = (byte) (key[index] ^ (1 << bit));
        if (alwaysCollide(key, flipped, seed)) {
          String what = "bit %d of byte %d is ignored: %s has the same hash";
          throw failure(what.formatted(bit, index, show(flipped)), key, seed);
        }
      }
      flipped[index] = key[index];
    }
  }

  void appendedZerosMatter(byte[] key, long seed) {
    for (int zeros = 1; zeros <= MOST_ZEROS; zeros++) {
      byte[] longer = Arrays.copyOf(key, key.length + zeros);
      if (alwaysCollide(key, longer, seed)) {
        throw failure(
            "appended zeros are ignored: " + show(longer) + " has the same hash", key, seed);
      }
    }
  }

  void everySeedBitMatters(byte[] key, long seed) {
    for (int bit = 0; bit < subject.seedWidth(); bit++) {
      long flip = 1L << bit;
      if (holdsUnderEnoughSeeds(seed, each -> hash(key, each) == hash(key, each ^ flip))) {
        String what = "bit %d of the seed is ignored; if that is by design, state the seed's width";
        throw failure(what.formatted(bit), key, seed);
      }
    }
  }

  void longsHashAsTheirBytes(long key, long seed) {
    byte[] bytes =
        ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(key).array();
    long direct = judged(subject.hash().hashLong(key, cut(seed)));
    requireSame(
        hash(bytes, seed), direct, "hashLong(" + key + ") differs from its bytes", bytes, seed);
  }

  void stringsHashAsTheirUtf8(String key, long seed, ToLongBiFunction<String, Long> path) {
    byte[] bytes = key.getBytes(UTF_8);
    long direct = judged(path.applyAsLong(key, cut(seed)));
    String points = key.codePoints().mapToObj("U+%04X"::formatted).collect(Collectors.joining(" "));
    String what = "the string [" + points + "] differs from its UTF-8";
    requireSame(hash(bytes, seed), direct, what, bytes, seed);
  }

  void chunksHashAsTheWholeKey(byte[] key, long seed, ToLongBiFunction<List<byte[]>, Long> path) {
    long whole = hash(key, seed);
    for (int[] lengths : Chunkings.of(key.length)) {
      long chunked = judged(path.applyAsLong(Chunkings.cut(key, lengths), cut(seed)));
      if (chunked != whole) {
        String what = "the hash changes in chunks of " + Arrays.toString(lengths) + " bytes";
        requireSame(whole, chunked, what, key, seed);
      }
    }
  }

  void isThreadSafe(byte[] key, byte[] other, long seed) {
    long expected = hash(key, seed);
    long otherExpected = hash(other, ~seed);
    Phaser start = new Phaser(2);
    CompletableFuture<Long> rival =
        CompletableFuture.supplyAsync(
            () -> race(start, other, ~seed, otherExpected), task -> new Thread(task).start());
    long found;
    try {
      found = race(start, key, seed, expected);
    } finally {
      rival.exceptionally(thrown -> 0L).join();
    }
    String what = "the hash changes while another thread is hashing";
    requireSame(expected, found, what, key, seed);
    requireSame(otherExpected, rival.join(), what, other, ~seed);
  }

  /** Returns the first hash that is not the expected one, if there is any. */
  private long race(Phaser start, byte[] key, long seed, long expected) {
    start.arriveAndAwaitAdvance();
    long found = expected;
    for (int call = 0; call < RACING_CALLS && found == expected; call++) {
      found = hash(key, seed);
    }
    return found;
  }

  private boolean alwaysCollide(byte[] key, byte[] other, long seed) {
    return holdsUnderEnoughSeeds(seed, each -> hash(key, each) == hash(other, each));
  }

  private boolean holdsUnderEnoughSeeds(long first, LongPredicate collides) {
    int bits = Math.min(Long.SIZE, subject.width());
    int trials = (SURE_BITS + bits - 1) / bits;
    return collides.test(first) && new SplittableRandom(0).longs(trials - 1).allMatch(collides);
  }

  private long hash(byte[] key, long seed) {
    return hash(key, 0, key.length, seed);
  }

  private long hash(byte[] array, int offset, int length, long seed) {
    if (subject.width() <= Long.SIZE) {
      return judged(subject.hash().hash(array, offset, length, cut(seed)));
    }
    long[] words = new long[2];
    ((Hash128) subject.hash()).hash(array, offset, length, cut(seed), words);
    return words[word];
  }

  private long judged(long hash) {
    return low(hash, subject.width());
  }

  private long cut(long seed) {
    return low(seed, subject.seedWidth());
  }

  private static long low(long value, int bits) {
    return bits >= Long.SIZE ? value : value & ((1L << bits) - 1);
  }

  private void requireSame(long expected, long found, String what, byte[] key, long seed) {
    if (found != expected) {
      throw failure("%s: 0x%x, not 0x%x".formatted(what, found, expected), key, seed);
    }
  }

  private AssertionError failure(String what, byte[] key, long seed) {
    String where = subject.width() > Long.SIZE ? ", word " + word + " of the hash" : "";
    return new AssertionError(
        "key %s, seed 0x%x%s: %s".formatted(show(key), cut(seed), where, what));
  }

  private static String show(byte[] key) {
    return "[" + HexFormat.ofDelimiter(" ").formatHex(key) + "]";
  }
}
