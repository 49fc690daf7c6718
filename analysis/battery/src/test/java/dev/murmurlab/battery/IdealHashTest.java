package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class IdealHashTest {
  @Property(seed = "5", tries = 300)
  void isSipHash(
      @ForAll @Size(min = 3, max = 300) byte[] bytes,
      @ForAll @IntRange(max = 3) int offset,
      @ForAll long seed,
      @ForAll long member) {
    int length = bytes.length - 3;
    assertThat(new IdealHash(member).hash(bytes, offset, length, seed))
        .isEqualTo(Hashing.sipHash24(seed, member).hashBytes(bytes, offset, length).asLong());
  }
}
