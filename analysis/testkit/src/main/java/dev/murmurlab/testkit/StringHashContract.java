package dev.murmurlab.testkit;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** The contract for a hash that also has a path of its own for strings. */
public interface StringHashContract extends HashContract {
  /** Hashes a string by that path. Of a 128-bit hash, it returns the first word. */
  long hashString(String key, long seed);

  /** The strings for the law below. */
  @Provide
  default Arbitrary<String> strings() {
    return HashArbitraries.strings();
  }

  /** A string hashes as {@code key.getBytes(UTF_8)} does, in which a lone surrogate is '?'. */
  @Property(seed = "9", tries = 2000)
  @AddLifecycleHook(QuietWhenKept.class)
  default void stringsHashAsTheirUtf8(@ForAll("strings") String key, @ForAll("seeds") long seed) {
    new Laws(subject()).stringsHashAsTheirUtf8(key, seed, this::hashString);
  }
}
