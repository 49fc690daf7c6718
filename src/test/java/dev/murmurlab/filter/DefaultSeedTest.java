package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Under its default seed, a filter is independent of its user's hash and of other filters. */
class DefaultSeedTest {
  @Test
  void oneShardsKeysGetTheRateAndTheSize() {
    byte[][] shard =
        LongStream.iterate(0, n -> n + 1)
            .mapToObj(n -> ("id-" + n).getBytes(UTF_8))
            .filter(key -> Hash64.promoted().hash(key, 0, key.length, 0) >>> 60 == 0)
            .limit(200_000)
            .toArray(byte[][]::new);
    byte[][] present = Arrays.copyOf(shard, 100_000);
    GridFilter grid = GridFilter.create(100_000, 0.001);
    grid.addAll(present);
    StaticFilter fixed = StaticFilter.builder(0.001).addAll(present).build();

    for (MembershipFilter filter : List.of(grid, fixed)) {
      assertThat(filter.mightContainEach(shard, 100_000, 100_000, new boolean[200_000]))
          .isLessThan(140);
    }
    assertThat(fixed.bitSize() / 1e5).isLessThan(10.1);
  }

  @Test
  void filtersOfAChainShareNoFalsePositives() {
    Hash64 unseeded = (key, offset, length, seed) -> Hash64.promoted().hash(key, offset, length, 0);
    List<MembershipFilter> chain =
        List.of(
            Filters.withKeys(StaticFilter.builder(0.05), 0, 5000),
            Filters.withKeys(StaticFilter.builder(0.02), 0, 5000),
            Filters.withKeys(GridFilter.builder(5000, 0.05), 0, 5000),
            Filters.withKeys(GridFilter.builder(5000, 0.049), 0, 5000),
            Filters.withKeys(GridFilter.builder(5001, 0.05), 0, 5000),
            Filters.withKeys(StaticFilter.builder(0.04).hash("h", unseeded), 0, 5000),
            Filters.withKeys(StaticFilter.builder(0.03).hash("h", unseeded), 0, 5000));

    for (int i = 0; i < chain.size(); i++) {
      long[] passed = LongStream.range(5000, 105_000).filter(chain.get(i)::mightContain).toArray();
      for (MembershipFilter next : chain.subList(i + 1, chain.size())) {
        double independent = passed.length * next.currentFpp();
        assertThat((double) next.mightContainEach(passed, new boolean[passed.length]))
            .isLessThan(independent + 4 * Math.sqrt(independent));
      }
    }
  }

  @Test
  void filtersAskedForAlikeUnite() {
    GridFilter union = GridFilter.create(5000, 0.001);
    union.addAll(
        Filters.withKeys(
            GridFilter.builder(5000, 0.001).layout(Layout.BLOCKED).singleWriter(), 0, 9));

    assertThat(Filters.found(union, 0, 9)).isEqualTo(9);
  }

  /** Worked out from docs/filter-format.md. A change would part new filters from saved ones. */
  @Test
  void theSeedIsAsDocumented() {
    assertThat(GridFilter.create(1000, 0.001).seed()).isEqualTo(1_910_014_725);
    assertThat(StaticFilter.builder(0.01).build().seed()).isEqualTo(1_716_969_182);
  }
}
