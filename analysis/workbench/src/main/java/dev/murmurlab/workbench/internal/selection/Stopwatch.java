package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.isolation.HashSession;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Times candidates in interleaved rounds, so that a noisy machine slows them all alike. It always
 * runs on this machine, since times from different machines cannot be ranked.
 */
public final class Stopwatch {
  private static final int ROUNDS = 201;
  private static final long WARM_UP_NANOS = 150_000_000;
  private static final long ORDER_SEED = 0x9e3779b97f4a7c15L;

  /** Two compilations of one hash differ by about this much, which no number of rounds shows. */
  private static final double COMPILER_SPREAD = 0.01;

  private final Workload keys;

  /** Times hashes on these keys. */
  public Stopwatch(Workload keys) {
    this.keys = keys;
  }

  /**
   * What became of each candidate, by name.
   *
   * @param timings the times
   * @param errors for a hash that has no time, how it threw, hung, exited or crashed
   */
  public record Times(Map<String, Timing> timings, Map<String, String> errors) {}

  /** Times the candidates. */
  public Times time(List<Candidate> candidates, DoubleConsumer progress) {
    List<Lane> lanes = new ArrayList<>();
    try {
      for (Candidate candidate : candidates) {
        Lane lane = new Lane(candidate);
        lanes.add(lane);
        lane.warmUp();
        progress.accept(0.7 * lanes.size() / candidates.size());
      }
      Random order = new Random(ORDER_SEED);
      for (int round = 0; round < ROUNDS; round++) {
        Collections.shuffle(lanes, order);
        for (Lane lane : lanes) {
          lane.pass(round);
        }
        progress.accept(0.7 + 0.3 * (round + 1) / ROUNDS);
      }
    } finally {
      lanes.forEach(Lane::close);
    }
    Times times = new Times(new HashMap<>(), new HashMap<>());
    lanes.forEach(lane -> lane.addTo(times));
    return times;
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
    private final Candidate candidate;
    private final double[] nanos = new double[ROUNDS];
    private @Nullable HashSession<Boolean, Double> session;
    private @Nullable String error;

    Lane(Candidate candidate) {
      this.candidate = candidate;
    }

    void warmUp() {
      // The first pass loads the hash, and may start a JVM for it.
      pass(0);
      long start = System.nanoTime();
      while (error == null && System.nanoTime() - start < WARM_UP_NANOS) {
        pass(0);
      }
    }

    void pass(int round) {
      if (error != null) {
        return;
      }
      try {
        if (session == null) {
          Workload own =
              candidate.isMixer()
                  ? Workload.of(null)
                  : candidate.takesNumbers() ? keys.ofLength(Long.BYTES) : keys;
          session =
              HashSession.open(new TimedPass(candidate, own), candidate.isUsersCode(), done -> {});
        }
        nanos[round] = session.ask(true);
      } catch (HashFailedException e) {
        error = Blame.explain(e);
        close();
      }
    }

    void close() {
      if (session != null) {
        session.close();
      }
    }

    void addTo(Times times) {
      if (error != null) {
        times.errors().put(candidate.name(), error);
      } else {
        Timing timing = candidate.isMixer() ? summarize(nanos).onWords() : summarize(nanos);
        times
            .timings()
            .put(candidate.name(), candidate.isNative() ? timing.withNativeCall() : timing);
      }
    }
  }
}
