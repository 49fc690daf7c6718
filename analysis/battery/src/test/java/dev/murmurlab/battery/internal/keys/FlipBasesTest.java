package dev.murmurlab.battery.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class FlipBasesTest {
  @Property(seed = "4", tries = 150)
  void noInputRepeatsOrIsTheFlipOfAnother(
      @ForAll long runSeed,
      @ForAll @IntRange(min = 1, max = 10) int length,
      @ForAll @IntRange(min = 1, max = 64) int seedWidth,
      @ForAll boolean ofSeed,
      @ForAll @IntRange(max = 79) int anyBit) {
    FlipBases bases = new FlipBases(length, ofSeed, Seeding.of(runSeed, "keys", seedWidth));
    int count = Math.min(2000, bases.capacity());
    byte[] keys = KeyBuffer.allocate(count * length);
    long[] seeds = new long[count];
    bases.fill(0, count, keys, seeds);
    Set<String> seen = new HashSet<>();
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < count; i++) {
        int from = KeyBuffer.MARGIN + i * length;
        long seed = seeds[i] & Bits.mask(seedWidth);
        seen.add(HexFormat.of().formatHex(keys, from, from + length) + " " + seed);
      }
      bases.flip(anyBit % bases.bits(), count, keys, seeds);
    }
    assertThat(seen.size()).isEqualTo(2 * count);
  }
}
