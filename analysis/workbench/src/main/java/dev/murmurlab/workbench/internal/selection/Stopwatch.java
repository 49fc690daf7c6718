package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.ClassCopies;
import dev.murmurlab.workbench.internal.results.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;

/**
 * Times candidates in interleaved rounds, so that a noisy machine slows them all alike. It always
 * runs in this JVM, since times from different machines cannot be ranked.
 */
final class Stopwatch {
  private static final int ROUNDS = 201;
  private static final long WARM_UP_NANOS = 150_000_000;
  private static final long SEED = 0x9e3779b97f4a7c15L;

  /** Short calls get the loop compiled as a whole method, not on the stack of one long call. */
  private static final int KEYS_A_CALL = 64;

  /** Two compilations of one hash differ by about this much, which no number of rounds shows. */
  private static final double COMPILER_SPREAD = 0.01;

  private final Workload keys;

  Stopwatch(Workload keys) {
    this.keys = keys;
  }

  /** The timings by name. A candidate that throws has none. */
  Map<String, Timing> time(List<Candidate> candidates, DoubleConsumer progress) {
    List<Lane> lanes = new ArrayList<>();
    for (Candidate candidate : candidates) {
      Lane lane = new Lane(candidate);
      long start = System.nanoTime();
      while (!lane.threw && System.nanoTime() - start < WARM_UP_NANOS) {
        lane.pass(0);
      }
      lanes.add(lane);
      progress.accept(0.7 * lanes.size() / candidates.size());
    }
    Random order = new Random(SEED);
    for (int round = 0; round < ROUNDS; round++) {
      Collections.shuffle(lanes, order);
      for (Lane lane : lanes) {
        lane.pass(round);
      }
      progress.accept(0.7 + 0.3 * (round + 1) / ROUNDS);
    }
    Map<String, Timing> timings = new HashMap<>();
    lanes.stream()
        .filter(lane -> !lane.threw)
        .forEach(lane -> timings.put(lane.name, summarize(lane.nanos)));
    return timings;
  }

  /** The median, with its distribution-free 99% interval from the order statistics. */
  static Timing summarize(double[] rounds) {
    double[] sorted = Arrays.stream(rounds).sorted().toArray();
    int middle = sorted.length / 2;
    int reach = Math.min(middle, (int) Math.ceil(2.576 * Math.sqrt(sorted.length) / 2));
    return new Timing(
        sorted[middle],
        sorted[middle - reach] * (1 - COMPILER_SPREAD),
        sorted[middle + reach] * (1 + COMPILER_SPREAD));
  }

  private final class Lane {
    final String name;
    final Chain chain;
    final double[] nanos = new double[ROUNDS];
    long last;
    boolean threw;

    Lane(Candidate candidate) {
      name = candidate.name();
      chain = ClassCopies.of(HashChain.class, Chain.class, candidate.source().loadFor(SEED));
    }

    void pass(int round) {
      int count = keys.lengths.length;
      long start = System.nanoTime();
      try {
        for (int from = 0; from < count; from += KEYS_A_CALL) {
          last = chain.run(keys, from, Math.min(count, from + KEYS_A_CALL), SEED, last);
        }
      } catch (HashFailedException e) {
        threw = true;
      }
      nanos[round] = (double) (System.nanoTime() - start) / count;
    }
  }
}
