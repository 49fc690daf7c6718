package dev.murmurlab.testkit;

import static dev.murmurlab.testkit.Hashes.SOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.platform.testkit.engine.Events;

/** Runs the contract through jqwik on planted faults, and reads the shrunk failures. */
class HashContractTest {
  /** Surefire leaves nested classes out, so this runs only from {@link #failures}. */
  static class Planted implements StringHashContract {
    static final AtomicReference<TestedHash> SUBJECT = new AtomicReference<>();

    @Override
    public TestedHash subject() {
      return SUBJECT.get();
    }

    @Override
    public long hashString(String key, long seed) {
      byte[] bytes = key.getBytes(UTF_8);
      return subject().hash().hash(bytes, 0, bytes.length, seed);
    }
  }

  static class CharByChar extends Planted {
    @Override
    public long hashString(String key, long seed) {
      return super.hashString(key.replaceAll("[\\x{10000}-\\x{10ffff}]", "??"), seed);
    }
  }

  @Test
  void soundHashesKeepEveryLaw() {
    assertThat(failures(Planted.class, new TestedHash(Hashes::narrow, 32, 32))).isEmpty();
    assertThat(failures(Planted.class, new TestedHash(SOUND, 8, 64))).isEmpty();
    assertThat(failures(Planted.class, new TestedHash(SOUND, 64, 0))).isEmpty();
  }

  @Test
  void aSignExtendedTailShrinksToTwoBytes() {
    assertThat(failures(Hashes::signExtendsItsTail).get("everyKeyBitMatters"))
        .contains("key [80 00]", "bit 0 of byte 1 is ignored: [80 01]");
  }

  @Test
  void aFaultAtOneRemainderShrinksToItsShortestKey() {
    assertThat(failures(Hashes::skipsTheLastOfFifteen).get("everyKeyBitMatters"))
        .contains("key [00" + " 00".repeat(14) + "]", "byte 14 is ignored");
  }

  @Test
  void eachHalfOfAWideHashIsHeldToTheLaws() {
    Hash128 secondHalfCutsTheSeed =
        (key, offset, length, seed, out) -> {
          out[0] = SOUND.hash(key, offset, length, seed);
          out[1] = SOUND.hash(key, offset, length, seed & 0xffffffffL);
        };
    Map<String, String> failures =
        failures(Planted.class, new TestedHash(secondHalfCutsTheSeed, 128, 64));

    assertThat(failures).containsOnlyKeys("everySeedBitMatters");
    assertThat(failures.get("everySeedBitMatters")).contains("word 1 of the hash: bit 32");
  }

  @Test
  void aMissingLengthIsFound() {
    assertThat(failures(Hashes::padsWithoutTheLength)).containsOnlyKeys("appendedZerosMatter");
  }

  @Test
  void aTruncatedSeedIsFound() {
    assertThat(failures(Hashes::narrow).get("everySeedBitMatters")).contains("bit 32 of the seed");
  }

  @Test
  void anIgnoredOffsetIsFound() {
    assertThat(failures((key, offset, length, seed) -> SOUND.hash(key, 0, length, seed)))
        .containsOnlyKeys("readsOnlyItsSlice");
  }

  @Test
  void aWriteToTheKeyIsFound() {
    Hash64 wiping =
        (key, offset, length, seed) -> {
          long hash = SOUND.hash(key, offset, length, seed);
          Arrays.fill(key, offset, offset + length, (byte) 0);
          return hash;
        };
    assertThat(failures(wiping).get("leavesTheKeyUnchanged")).contains("[01]", "to [00]");
  }

  @Test
  void leftoverStateIsFound() {
    AtomicLong calls = new AtomicLong();
    assertThat(failures((k, o, n, seed) -> SOUND.hash(k, o, n, seed) + calls.getAndIncrement()))
        .containsKey("isRepeatable");
  }

  @Test
  void sharedScratchIsFound() {
    AtomicLong calls = new AtomicLong();
    AtomicLong scratch = new AtomicLong();
    Hash64 sharing =
        (key, offset, length, seed) -> {
          scratch.set(SOUND.hash(key, offset, length, seed));
          // Widens the window now and then, so that the race shows on one core too.
          if (calls.incrementAndGet() % 4096 == 0) {
            LockSupport.parkNanos(100_000);
          }
          return scratch.get();
        };
    assertThat(failures(sharing)).containsOnlyKeys("isThreadSafe");
  }

  @Test
  void aBigEndianLongPathIsFound() {
    Hash64 bigEndian =
        new Hash64() {
          @Override
          public long hash(byte[] key, int offset, int length, long seed) {
            return SOUND.hash(key, offset, length, seed);
          }

          @Override
          public long hashLong(long key, long seed) {
            return SOUND.hashLong(Long.reverseBytes(key), seed);
          }
        };
    assertThat(failures(bigEndian)).containsOnlyKeys("longsHashAsTheirBytes");
  }

  @Test
  void aStringPathThatSplitsSurrogatePairsIsFound() {
    assertThat(failures(CharByChar.class, TestedHash.of(SOUND)).get("stringsHashAsTheirUtf8"))
        .contains("the string [U+10000]");
  }

  private static Map<String, String> failures(Hash64 hash) {
    return failures(Planted.class, TestedHash.of(hash));
  }

  /** The message of each law that failed. */
  private static Map<String, String> failures(Class<? extends Planted> suite, TestedHash hash) {
    Planted.SUBJECT.set(hash);
    Events tests = Suites.run("jqwik", suite);
    assertThat(tests.finished().count()).isEqualTo(9);
    return Suites.failures(tests);
  }
}
