package dev.murmurlab.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.Shrinkable;

class HashArbitrariesTest {
  @Example
  void keysReachEveryTailAndTheEdgesOfLongBlocks() {
    List<byte[]> keys = draw(HashArbitraries.keys());

    assertThat(keys.stream().map(key -> key.length))
        .containsAll(IntStream.rangeClosed(0, 33).boxed().toList())
        .contains(63, 64, 65, 127, 128, 129, 255, 256, 257)
        .allMatch(length -> length <= 1025);
    assertThat(keys)
        .filteredOn(key -> key.length == 15 && IntStream.range(0, 15).allMatch(i -> key[i] < 0))
        .hasSizeGreaterThan(5);
  }

  @Example
  void stringsHoldSupplementaryCharactersAndBothLoneSurrogates() {
    assertThat(draw(HashArbitraries.strings()).stream().flatMap(s -> s.codePoints().boxed()))
        .anyMatch(Character::isSupplementaryCodePoint)
        .anyMatch(point -> point >= 0xd800 && point <= 0xdbff)
        .anyMatch(point -> point >= 0xdc00 && point <= 0xdfff);
  }

  @Example
  void seedsHoldTheOnesThatPortsGetWrong() {
    assertThat(draw(HashArbitraries.seeds()))
        .contains(0L, 8L, 1L << 31, 0xffff_ffffL, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private static <T> List<T> draw(Arbitrary<T> arbitrary) {
    return arbitrary.generator(1000, true).stream(new Random(1))
        .limit(3000)
        .map(Shrinkable::value)
        .toList();
  }
}
