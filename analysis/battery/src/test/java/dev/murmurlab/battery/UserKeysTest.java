package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UserKeysTest {
  @Property(seed = "6", tries = 10)
  void keepsTheFirstOfEachKeyInOrder(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] source = new byte[200_000];
    random.nextBytes(source);
    UserKeys.Builder builder = UserKeys.builder();
    Set<ByteBuffer> distinct = new LinkedHashSet<>();
    for (int i = 0; i < 5000; i++) {
      // Some keys are empty, and some span several pages.
      int length = i % 250 == 0 ? 150_000 : random.nextInt(60);
      int offset = random.nextInt(40);
      builder.add(source, offset, length);
      distinct.add(ByteBuffer.wrap(source, offset, length));
    }
    UserKeys keys = builder.build();

    assertThat(keys.size()).isEqualTo(distinct.size());
    assertThat(keys.duplicates()).isEqualTo(5000 - distinct.size());

    int index = 0;
    for (ByteBuffer expected : distinct) {
      assertThat(ByteBuffer.wrap(keys.key(index++))).isEqualTo(expected);
    }
  }

  @Example
  void tooFewKeysAreSaidToBeSo() {
    for (int count : new int[] {0, 1, 1000}) {
      assertThat(judge(count, TestedHash.of(new IdealHash())))
          .hasSize(3)
          .allMatch(f -> f.verdict() == Verdict.UNJUDGED && f.summary().contains("too few keys"));
    }
    assertThat(judge(5000, TestedHash.of(new IdealHash())))
        .hasSize(3)
        .allMatch(finding -> finding.verdict() == Verdict.PASS);
  }

  @Example
  void oneCollisionAmongFewKeysFailsAndIsShown() {
    IdealHash ideal = new IdealHash();
    TestedHash mistakesOneKey =
        TestedHash.of(
            (key, offset, length, seed) ->
                ideal.hash(key, offset, key[offset + 1] == '2' ? 2 : length, seed));
    assertThat(judge(21, mistakesOneKey))
        .filteredOn(finding -> finding.verdict() == Verdict.FAIL)
        .singleElement()
        .satisfies(finding -> assertThat(finding.witness()).contains("\"k2\"", "\"k20\""));
  }

  private static List<Finding> judge(int count, TestedHash hash) {
    UserKeys.Builder builder = UserKeys.builder();
    IntStream.range(0, count)
        .mapToObj(i -> ("k" + i).getBytes(StandardCharsets.UTF_8))
        .forEach(key -> builder.add(key, 0, key.length));
    Battery battery = Battery.of(Profile.QUICK).withKeys(builder.build());
    return battery.only(Set.of(), Set.of("user")).run(hash).findings();
  }
}
