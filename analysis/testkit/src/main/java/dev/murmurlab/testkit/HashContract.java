package dev.murmurlab.testkit;

import dev.murmurlab.battery.TestedHash;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * The exact laws of a hash function, as jqwik properties. A test class implements this interface
 * and {@link #subject()}. The properties are seeded, so they pass or fail alike on every machine.
 *
 * <p>Only the output and seed bits that the subject states are judged. A law that says two keys
 * differ fails only if they collide under enough seeds to make 96 bits of output, so a sound hash
 * does not fail it by chance. A hash with no seed gets one trial, and needs 32 bits or more.
 */
public interface HashContract {
  /** The hash under test. It is asked for many times, so build a costly one once. */
  TestedHash subject();

  /** The keys for every law. Override it to add keys that are hard for your hash. */
  @Provide
  default Arbitrary<byte[]> keys() {
    return HashArbitraries.keys();
  }

  /** The seeds for every law, which are cut to the subject's seed width. */
  @Provide
  default Arbitrary<Long> seeds() {
    return HashArbitraries.seeds();
  }

  /** The same key and seed give the same hash, whatever was hashed in between. */
  @Property(seed = "1")
  default void isRepeatable(
      @ForAll("keys") byte[] key, @ForAll("keys") byte[] between, @ForAll("seeds") long seed) {
    new Laws(subject()).isRepeatable(key, between, seed);
  }

  /** Hashing does not write to the key's array. */
  @Property(seed = "2")
  default void leavesTheKeyUnchanged(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    new Laws(subject()).leavesTheKeyUnchanged(key, seed);
  }

  /** A slice of an array hashes as a copy of it does, whatever lies around it. */
  @Property(seed = "3")
  default void readsOnlyItsSlice(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    new Laws(subject()).readsOnlyItsSlice(key, seed);
  }

  /** Flipping any one bit of a key changes the hash. */
  @Property(seed = "4", tries = 300)
  default void everyKeyBitMatters(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    new Laws(subject()).everyKeyBitMatters(key, seed);
  }

  /** Appending up to 16 zero bytes to a key changes the hash. */
  @Property(seed = "5")
  default void appendedZerosMatter(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    new Laws(subject()).appendedZerosMatter(key, seed);
  }

  /** Flipping any one bit of a seed changes the hash. */
  @Property(seed = "6")
  default void everySeedBitMatters(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    new Laws(subject()).everySeedBitMatters(key, seed);
  }

  /** An override of {@code hashLong} returns the hash of the eight little-endian bytes. */
  @Property(seed = "8")
  default void longsHashAsTheirBytes(@ForAll long key, @ForAll("seeds") long seed) {
    new Laws(subject()).longsHashAsTheirBytes(key, seed);
  }

  /** Two threads that hash at once get what one thread gets. */
  @Property(seed = "7", tries = 20, shrinking = ShrinkingMode.OFF)
  default void isThreadSafe(
      @ForAll("keys") byte[] key, @ForAll("keys") byte[] other, @ForAll("seeds") long seed) {
    new Laws(subject()).isThreadSafe(key, other, seed);
  }
}
