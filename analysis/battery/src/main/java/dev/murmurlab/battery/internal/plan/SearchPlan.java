package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.pool.CollisionSearch;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.NearKeys;
import dev.murmurlab.battery.internal.keys.sets.RunKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.SearchSizes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The key sets in which only whole collisions are looked for. */
record SearchPlan(Effort effort, RunSeeds seeds) {
  /** Keys of different lengths that padding, or the way that the length enters, may confuse. */
  KeySetTrial mixedLengths() {
    return search(
        "mixed-lengths",
        seeding -> {
          RunKeys keys = new RunKeys(seeding);
          return Stream.of(
              keys.ofEveryByte(SearchSizes.ONE_RUN_LENGTH.in(effort)),
              keys.all(SearchSizes.ALL_KEYS_LENGTH.in(effort)),
              keys.ofTwoBytes(SearchSizes.TWO_RUNS_LENGTH.in(effort)));
        });
  }

  /** Keys that differ in a few bits or bytes. A profile lacks the sets that it has no pools of. */
  List<KeySetTrial> smallDifferences() {

    int words = SearchSizes.CANCEL_WORDS.in(effort);
    return Stream.of(
            search(
                "sparse-many",
                seeding ->
                    Pools.first(
                            SearchSizes.SPARSE_LENGTHS.in(effort),
                            32,
                            16,
                            24,
                            20,
                            48,
                            64,
                            28,
                            40,
                            56,
                            17)
                        .map(
                            n ->
                                new BinaryKeys(seeding)
                                    .sparse(n, SearchSizes.SPARSE_KEYS.in(effort, seeding)))),
            search(
                "byte-or-word",
                seeding ->
                    Pools.first(
                            SearchSizes.CANCEL_LENGTHS.in(effort),
                            32,
                            8,
                            16,
                            24,
                            48,
                            64,
                            96,
                            128,
                            256,
                            512)
                        .map(n -> new NearKeys(seeding).byteOrWord(n, words))),
            search(
                "byte-lanes",
                seeding ->
                    Pools.first(SearchSizes.LANE_LENGTHS.in(effort), 32, 48, 64)
                        .map(new NearKeys(seeding)::laneBytes)),
            search("byte-pairs", seeding -> bytePairs(new NearKeys(seeding))),
            redrawn())
        .filter(search -> !search.pools().isEmpty())
        .map(KeySetTrial.class::cast)
        .toList();
  }

  /** The same kinds of keys, at the one length that a hash takes. */
  List<KeySetTrial> oneLength(int length) {
    Seeding seeding = seeds.of("near-keys");
    List<Pool> near = new ArrayList<>();
    int redraws = SearchSizes.REDRAWS.in(effort);
    addRedrawn(near, seeding, Math.max(1, redraws / Math.max(1, length / 16)), length, 1);
    addRedrawn(
        near,
        seeding,
        redraws / Math.max(1, length * length * Math.max(1, length / 64) / 256),
        length,
        2);
    boolean hasLanes =
        SearchSizes.LANE_LENGTHS.in(effort) > 0 && length > Long.BYTES && length <= 64;
    return Stream.<KeySetTrial>of(
            new CollisionSearch("near-keys", near, seeding),
            search(
                "byte-lanes",
                each -> Stream.of(new NearKeys(each).laneBytes(Math.min(64, length)))))
        .limit(hasLanes ? 2 : 1)
        .toList();
  }

  private Stream<Pool> bytePairs(NearKeys keys) {
    return Stream.concat(
        IntStream.rangeClosed(3, SearchSizes.BYTE_PAIRS_LENGTH.in(effort))
            .mapToObj(n -> keys.bytePairs(n, 0, 0)),
        Pools.first(SearchSizes.BYTE_PAIRS_IN_PARTS.in(effort), 64, 56)
            .flatMap(
                n ->
                    Stream.of(0, 1, 2, 3)
                        .map(quarter -> keys.bytePairs(n, quarter * n / 4, n / 4))));
  }

  /** A difference may cancel only under some seeds, or in some keys. Larger pools get fewer. */
  private CollisionSearch redrawn() {
    String name = "near-keys";
    Seeding seeding = seeds.of(name);
    int redraws = SearchSizes.REDRAWS.in(effort);
    List<Pool> pools = new ArrayList<>();
    addRedrawn(pools, seeding, redraws, 16, 2);
    addRedrawn(pools, seeding, redraws, 256, 1);
    addRedrawn(pools, seeding, redraws / 2, 32, 2);
    addRedrawn(pools, seeding, redraws / 16, 64, 2);
    addRedrawn(pools, seeding, SearchSizes.WIDE_REDRAWS.in(effort), 32, 3);
    return new CollisionSearch(name, pools, seeding);
  }

  private static void addRedrawn(
      List<Pool> pools, Seeding seeding, int times, int length, int bits) {
    for (int i = 0; i < times; i++) {
      Seeding redrawn = seeding.redrawn(pools.size());
      pools.add(new NearKeys(redrawn).flipped(length, bits).stating(redrawn.seed()));
    }
  }

  private CollisionSearch search(String name, Function<Seeding, Stream<Pool>> pools) {
    return new CollisionSearch(name, Pools.underEach(seeds.each(name), pools), seeds.of(name));
  }
}
