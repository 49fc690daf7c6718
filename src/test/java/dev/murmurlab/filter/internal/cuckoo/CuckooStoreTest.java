package dev.murmurlab.filter.internal.cuckoo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.murmurlab.filter.engine.WordArray;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The hashes here are chosen to fall in one root, and mostly under a prefix that gets ever longer.
 * So a few thousand reach the depths, and the voids, that take random ones a billion.
 */
class CuckooStoreTest {
  enum Step {
    ADD,
    ADD_AGAIN,
    REMOVE,
    SAVE_AND_LOAD,
    COPY
  }

  /** Returns a hash of root 0 whose path starts with that many zeros. */
  private static long hash(SplittableRandom random, int zeros) {
    while (true) {
      long hash = random.nextLong() & ~(((1L << zeros) - 1) << 24);
      if (Long.remainderUnsigned(hash, 30) % 15 == 0) {
        return hash;
      }
    }
  }

  private static CuckooShape shape(int buckets, int maxDepth) {
    return new CuckooShape(15, buckets, 0, maxDepth, 5, 7, 0);
  }

  private static CuckooStore reloaded(CuckooStore store, CuckooShape shape) {
    List<LongBuffer> pieces = new ArrayList<>();
    store.stored().forEach(pieces::add);
    WordArray words = WordArray.allocate(pieces.stream().mapToInt(LongBuffer::remaining).sum());
    LongBuffer out = words.buffer();
    pieces.forEach(out::put);
    return shape.open(words);
  }

  @Property(seed = "16", tries = 25, shrinking = ShrinkingMode.OFF)
  void itHoldsWhatAMultisetDoes(
      @ForAll @Size(min = 10, max = 25) List<Step> steps,
      @ForAll @IntRange(max = 11) int zeros,
      @ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    CuckooShape shape = shape(256, 20);
    CuckooStore store = CuckooStore.allocate(shape);
    Multiset<Long> model = HashMultiset.create();
    List<Long> added = new ArrayList<>();
    CuckooStore copy = store.copy();
    List<Long> copied = List.of();
    for (Step step : steps) {
      int count = random.nextInt(3000);
      switch (step) {
        case ADD, ADD_AGAIN -> {
          for (int i = 0; i < count; i++) {
            long hash =
                step == Step.ADD || added.isEmpty()
                    ? hash(random, i % 10 == 0 ? 0 : Math.min(zeros, added.size() / 600))
                    : added.get(random.nextInt(1 + random.nextInt(added.size())));
            boolean absent = !store.contains(hash);
            assertThat(store.add(hash) == absent).isTrue();
            model.add(hash);
            added.add(hash);
          }
        }
        case REMOVE -> remove(store, added, model, 2 * count, random);
        case SAVE_AND_LOAD -> store = reloaded(store, shape);
        case COPY -> {
          copy = store.copy();
          copied = List.copyOf(added);
        }
      }
      assertThat(model.elementSet().stream().allMatch(store::contains))
          .as("after %s", step)
          .isTrue();
      assertThat(store.keys()).isEqualTo(model.size());
    }
    remove(store, added, model, added.size(), random);

    assertThat(store.rate()).isZero();
    assertThat(store.bits()).isLessThanOrEqualTo(CuckooStore.allocate(shape).bits());
    assertThat(copied.stream().allMatch(copy::remove)).isTrue();
    assertThat(copy.rate()).isZero();
  }

  private static void remove(
      CuckooStore store,
      List<Long> added,
      Multiset<Long> model,
      int count,
      SplittableRandom random) {
    for (int i = 0; i < count && !added.isEmpty(); i++) {
      int at = random.nextInt(added.size());
      long hash = added.set(at, added.get(added.size() - 1));
      added.remove(added.size() - 1);
      model.remove(hash);
      assertThat(store.remove(hash)).isTrue();
    }
  }

  @Test
  void pastItsLimitAnAddIsRefusedAndNothingIsLost() {
    SplittableRandom random = new SplittableRandom(1);
    CuckooStore store = CuckooStore.allocate(shape(256, 2));
    List<Long> added = new ArrayList<>();
    assertThatIllegalStateException()
        .isThrownBy(
            () -> {
              while (true) {
                long hash = hash(random, 0);
                store.add(hash);
                added.add(hash);
              }
            })
        .withMessageContaining("full");

    assertThat(store.keys()).isEqualTo(added.size()).isBetween(3500L, 4096L);
    assertThat(added.stream().allMatch(store::remove)).isTrue();
    assertThat(store.add(hash(random, 0))).isTrue();
  }

  /** Two writers move, split and merge the very blocks that hold the readers' keys. */
  @Test
  void readersRacingSplitsAndMergesFindEveryKey() throws Exception {
    SplittableRandom random = new SplittableRandom(2);
    CuckooShape shape = shape(256, 20);
    CuckooStore store = CuckooStore.allocate(shape);
    long[] staying = hashes(random, CuckooStore.BATCH);
    store.addAll(Arrays.copyOf(staying, CuckooStore.SCRATCH_WORDS), staying.length);
    AtomicBoolean done = new AtomicBoolean();
    Callable<Integer> reader =
        () -> {
          int lost = 0;
          for (int round = 0; !done.get(); round++) {
            CuckooStore read = round % 500 == 0 ? reloaded(store, shape) : store;
            for (long hash : staying) {
              lost += read.contains(hash) ? 0 : 1;
            }
          }
          return lost;
        };
    List<Callable<Integer>> writers = new ArrayList<>();
    for (int w = 0; w < 2; w++) {
      long[] passing = hashes(random, 4000);
      writers.add(
          () -> {
            int lost = 0;
            for (int round = 0; round < 40; round++) {
              for (long hash : passing) {
                store.add(hash);
              }
              for (long hash : passing) {
                lost += store.remove(hash) ? 0 : 1;
              }
            }
            return lost;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      List<Future<Integer>> lost =
          new ArrayList<>(List.of(threads.submit(reader), threads.submit(reader)));
      lost.addAll(threads.invokeAll(writers));
      done.set(true);
      for (Future<Integer> each : lost) {
        assertThat(each.get()).isZero();
      }
      assertThat(store.keys()).isEqualTo(staying.length);
    } finally {
      threads.shutdown();
    }
  }

  private static long[] hashes(SplittableRandom random, int count) {
    return LongStream.range(0, count).map(i -> hash(random, 2)).toArray();
  }

  /**
   * Follows one path down to the last depth, and keeps only the keys that stay on it. The last
   * block is then what every block is in a filter at its limit, so its rate is that filter's.
   */
  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.01, 0.001})
  void theRateHoldsAtTheLimitWhichIsPastABillionKeys(double rate) {
    for (long expected : new long[] {0, 1000, 50_000}) {
      SplittableRandom random = new SplittableRandom(3);
      CuckooShape shape = CuckooShape.of(expected, rate);
      CuckooRoot root = new CuckooRoot(shape, shape.buckets(0), 0);
      root.install(root.newBlock(0, 0, true));
      List<Long> added = new ArrayList<>();
      for (CuckooBlock block = root.blockOf(0);
          block.depth < shape.maxDepth() || block.used < block.limit;
          block = root.blockOf(0)) {
        added.add(hash(random, block.depth));
        root.add(added.get(added.size() - 1));
      }
      long onPath = (1L << shape.maxDepth()) - 1;
      int queries = (int) (500 / rate);
      long hits =
          random.longs(queries).filter(hash -> root.contains(hash & ~(onPath << 24))).count();
      long keys = added.stream().filter(hash -> (hash >>> 24 & onPath) == 0).count();

      assertThat(added.stream().allMatch(root::contains)).isTrue();
      // This one block has few of the oldest entries, by chance more or fewer than the mean.
      assertThat((double) hits / queries).isLessThan(1.25 * rate);
      assertThat((keys * shape.roots()) << shape.maxDepth()).isGreaterThan(1_200_000_000L);
    }
  }
}
