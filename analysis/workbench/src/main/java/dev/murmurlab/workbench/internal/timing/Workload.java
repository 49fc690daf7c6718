package dev.murmurlab.workbench.internal.timing;

import static java.util.stream.IntStream.range;

import com.google.common.primitives.Ints;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Lengths.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The keys that speed is judged on. Their lengths come in random order, so a hash pays for its
 * unpredictable branches, as it would in use.
 */
public final class Workload {
  /** Too many for a branch predictor to learn their order. */
  private static final int MOST_KEYS = 1 << 16;

  private static final int SAMPLE = 1 << 14;
  private static final int FEWEST_OF_A_SAMPLE = 64;
  private static final int FEWEST_OF_A_RANGE = 16;
  private static final int BYTES_A_PASS = 1 << 22;

  /** Keys repeat, so that they stay in the cache and memory is not what is measured. */
  private static final int CACHED_BYTES = 1 << 14;

  private static final int MOST_OF_A_LENGTH = 16;

  final Lengths lengths;
  final byte[][] keys;

  private Workload(Lengths lengths, byte[][] keys) {
    this.lengths = lengths;
    this.keys = keys;
  }

  /** Random keys of the given lengths, or else as long as the user's, or else short ones. */
  public static Workload of(@Nullable Lengths lengths, @Nullable LoadedKeys keys) {
    if (lengths != null || keys == null) {
      return of(lengths == null ? Lengths.SHORT : lengths);
    }
    int[] drawn =
        new Random(1).ints(SAMPLE, 0, keys.keys().size()).map(keys.keys()::length).toArray();
    double affordable = BYTES_A_PASS / Arrays.stream(drawn).average().orElseThrow();
    int count = (int) Math.max(FEWEST_OF_A_SAMPLE, Math.min(SAMPLE, affordable));
    int copies = count == SAMPLE ? (int) Math.min(MOST_KEYS, affordable) / SAMPLE : 1;
    return shuffled(Lengths.OF_KEYS, range(0, copies * count).map(i -> drawn[i % count]).toArray());
  }

  /** Random keys, of which each span has an equal share, spread evenly over its lengths. */
  public static Workload of(Lengths lengths) {
    List<Span> spans = lengths.spans();
    boolean ranges = spans.stream().anyMatch(Span::isRange);
    double most = ranges || spans.size() > 1 ? MOST_KEYS : SAMPLE;
    double affordable = BYTES_A_PASS / spans.stream().mapToDouble(Span::mean).sum();
    int each =
        (int) Math.max(ranges ? FEWEST_OF_A_RANGE : 1, Math.min(most / spans.size(), affordable));
    return shuffled(
        lengths,
        spans.stream()
            .flatMapToInt(
                span ->
                    range(0, each)
                        .map(
                            i ->
                                span.shortest()
                                    + (int)
                                        ((i + 0.5)
                                            / each
                                            * (span.longest() - span.shortest() + 1))))
            .toArray());
  }

  /** A sample of the keys themselves, for hashes that decode or parse what they are given. */
  public static Workload sampling(UserKeys keys) {
    Random random = new Random(1);
    List<byte[]> sample = new ArrayList<>();
    for (int bytes = 0; sample.size() < SAMPLE && bytes < BYTES_A_PASS; ) {
      byte[] key = keys.key(random.nextInt(keys.size()));
      sample.add(key);
      bytes += key.length;
    }
    return new Workload(Lengths.OF_KEYS, sample.toArray(byte[][]::new));
  }

  private static Workload shuffled(Lengths name, int[] lengths) {
    Random random = new Random(1);
    Collections.shuffle(Ints.asList(lengths), random);
    long oneOfEach = Arrays.stream(lengths).distinct().asLongStream().sum();
    long copies = Math.max(1, Math.min(MOST_OF_A_LENGTH, CACHED_BYTES / Math.max(1, oneOfEach)));
    Map<Long, byte[]> pool = new HashMap<>();
    byte[][] keys = new byte[lengths.length][];
    Arrays.setAll(
        keys,
        i ->
            pool.computeIfAbsent(
                lengths[i] * copies + i % copies,
                unused -> {
                  byte[] key = new byte[lengths[i]];
                  random.nextBytes(key);
                  return key;
                }));
    return new Workload(name, keys);
  }

  /** Evenly spaced quantiles of the key lengths. */
  public int[] typicalLengths(int count) {
    int[] sorted = Arrays.stream(keys).mapToInt(key -> key.length).sorted().toArray();
    return range(0, count).map(i -> sorted[(2 * i + 1) * sorted.length / (2 * count)]).toArray();
  }
}
