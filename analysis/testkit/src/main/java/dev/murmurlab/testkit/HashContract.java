package dev.murmurlab.testkit;

import dev.murmurlab.battery.TestedHash;
import java.util.OptionalInt;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The exact laws of a hash function, as jqwik properties. A test class implements this interface
 * and {@link #subject()}. The properties are seeded, so they pass or fail alike on every machine.
 *
 * <p>Only the output and seed bits that the subject states are judged. A law that says two keys
 * differ fails only if they collide under enough seeds to make 96 bits of output, so a sound hash
 * does not fail it by chance. A hash with no seed gets one trial, and needs 32 bits or more. Each
 * half of a 128-bit hash is held to the laws. A law that is kept prints nothing.
 */
public interface HashContract {
  /** The hash under test. It is asked for many times, so build a costly one once. */
  TestedHash subject();

  /** Override it for a hash of fixed-size keys, such as a UUID's, which then gets no others. */
  default OptionalInt keyLength() {
    return OptionalInt.empty();
  }

  /** The keys for every law. Override it to add keys that are hard for your hash. */
  @Provide
  default Arbitrary<byte[]> keys() {
    return keyLength().isPresent()
        ? HashArbitraries.keys(keyLength().getAsInt())
        : HashArbitraries.keys();
  }

  /** The seeds for every law, which are cut to the subject's seed width. */
  @Provide
  default Arbitrary<Long> seeds() {
    return HashArbitraries.seeds();
  }

  /** The same key and seed give the same hash, whatever was hashed in between. */
  @Property(seed = "1")
  @AddLifecycleHook(QuietWhenKept.class)
  default void isRepeatable(
      @ForAll("keys") byte[] key, @ForAll("keys") byte[] between, @ForAll("seeds") long seed) {
    Laws.ofEachWord(subject(), laws -> laws.isRepeatable(key, between, seed));
  }

  /** Hashing does not write to the key's array. */
  @Property(seed = "2")
  @AddLifecycleHook(QuietWhenKept.class)
  default void leavesTheKeyUnchanged(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    Laws.ofEachWord(subject(), laws -> laws.leavesTheKeyUnchanged(key, seed));
  }

  /** A slice of an array hashes as a copy of it does, whatever lies around it. */
  @Property(seed = "3")
  @AddLifecycleHook(QuietWhenKept.class)
  default void readsOnlyItsSlice(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    Laws.ofEachWord(subject(), laws -> laws.readsOnlyItsSlice(key, seed));
  }

  /** Flipping any one bit of a key changes the hash. */
  @Property(seed = "4", tries = 300)
  @AddLifecycleHook(QuietWhenKept.class)
  default void everyKeyBitMatters(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    Laws.ofEachWord(subject(), laws -> laws.everyKeyBitMatters(key, seed));
  }

  /** Appending up to 16 zero bytes to a key changes the hash, unless keys have one length. */
  @Property(seed = "5")
  @AddLifecycleHook(QuietWhenKept.class)
  default void appendedZerosMatter(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    if (keyLength().isEmpty()) {
      Laws.ofEachWord(subject(), laws -> laws.appendedZerosMatter(key, seed));
    }
  }

  /** Flipping any one bit of a seed changes the hash. */
  @Property(seed = "6")
  @AddLifecycleHook(QuietWhenKept.class)
  default void everySeedBitMatters(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    Laws.ofEachWord(subject(), laws -> laws.everySeedBitMatters(key, seed));
  }

  /**
   * An override of {@code hashLong} returns the hash of the eight little-endian bytes, if it takes
   * such keys.
   */
  @Property(seed = "8")
  @AddLifecycleHook(QuietWhenKept.class)
  default void longsHashAsTheirBytes(@ForAll long key, @ForAll("seeds") long seed) {
    if (keyLength().orElse(Long.BYTES) == Long.BYTES) {
      new Laws(subject()).longsHashAsTheirBytes(key, seed);
    }
  }

  /** Two threads that hash at once get what one thread gets. */
  @Property(seed = "7", tries = 20, shrinking = ShrinkingMode.OFF)
  @AddLifecycleHook(QuietWhenKept.class)
  default void isThreadSafe(
      @ForAll("keys") byte[] key, @ForAll("keys") byte[] other, @ForAll("seeds") long seed) {
    Laws.ofEachWord(subject(), laws -> laws.isThreadSafe(key, other, seed));
  }
}
