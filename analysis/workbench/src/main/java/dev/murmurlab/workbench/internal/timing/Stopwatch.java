package dev.murmurlab.workbench.internal.timing;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import dev.murmurlab.workbench.internal.timing.Rounds.Median;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Times candidates and a reference hash in interleaved rounds, so that a noisy machine slows them
 * all alike. It always runs on this machine, since times from different machines cannot be ranked.
 */
public final class Stopwatch implements AutoCloseable {
  /** The hash that every time is divided by. Stored ratios compare only while it stays the same. */
  public static final String REFERENCE = "rapidhash";

  private static final int ROUNDS_AT_A_TIME = 41;
  private static final int MOST_ROUNDS = 7 * ROUNDS_AT_A_TIME;
  private static final double SHARE_OF_COMPILING = 0.7;

  /** Two compilations of one hash differ by about this much, which no number of rounds shows. */
  private static final double COMPILER_SPREAD = 0.015;

  /** A ratio has two compilations in it, and moves with what else the processor is running. */
  private static final double SPREAD_BETWEEN_RUNS = 0.05;

  private final Map<Candidate, Lane> lanes = new LinkedHashMap<>();
  private final Lane reference;
  private final Random order = new Random(1);

  /** A stopwatch for several timings, over which a user's hash keeps its JVM. */
  public Stopwatch() {
    try {
      reference = new Lane(new Candidates(HashSettings.NONE).resolve(REFERENCE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * What became of each candidate, by name.
   *
   * @param timings the times
   * @param errors for a hash that has no time, how it threw, hung, exited or crashed
   */
  public record Times(Map<String, Timing> timings, Map<String, String> errors) {}

  /** The candidates' latencies. */
  public static Times time(List<Candidate> candidates, Workload keys, DoubleConsumer progress) {
    try (Stopwatch stopwatch = new Stopwatch()) {
      return stopwatch.time(candidates, keys, Mode.LATENCY, progress);
    }
  }

  /** Times the candidates, each in a compilation that has seen no other keys. */
  public Times time(List<Candidate> candidates, Workload keys, Mode mode, DoubleConsumer progress) {
    List<Lane> field =
        Stream.concat(Stream.of(reference), candidates.stream().map(this::lane))
            .distinct()
            .toList();
    for (int i = 0; i < field.size(); i++) {
      field.get(i).prepare(keys, mode);
      progress.accept(SHARE_OF_COMPILING * (i + 1) / field.size());
    }
    Rounds<Lane> rounds = new Rounds<>();
    run(
        field,
        rounds,
        done -> progress.accept(SHARE_OF_COMPILING + (0.99 - SHARE_OF_COMPILING) * done));
    while (rounds.count() < MOST_ROUNDS) {
      List<Lane> blurred =
          field.stream()
              .filter(lane -> lane.error() == null && timing(lane, rounds).isTooWide())
              .toList();
      if (blurred.isEmpty()) {
        break;
      }
      run(
          Stream.concat(Stream.of(reference), blurred.stream()).distinct().toList(),
          rounds,
          done -> {});
    }
    progress.accept(1);

    Times times = new Times(new HashMap<>(), new HashMap<>());
    for (Candidate candidate : candidates) {
      String error = lane(candidate).error();
      if (error == null) {
        times.timings().put(candidate.name(), timing(lane(candidate), rounds));
      } else {
        times.errors().put(candidate.name(), error);
      }
    }
    return times;
  }

  private Lane lane(Candidate candidate) {
    return candidate.source().equals(reference.candidate.source())
        ? reference
        : lanes.computeIfAbsent(candidate, Lane::new);
  }

  private void run(List<Lane> field, Rounds<Lane> rounds, DoubleConsumer progress) {
    List<Lane> turns = new ArrayList<>(field);
    for (int i = 1; i <= ROUNDS_AT_A_TIME; i++) {
      Collections.shuffle(turns, order);
      Map<Lane, Double> round = new HashMap<>();
      turns.forEach(lane -> lane.pass().ifPresent(nanos -> round.put(lane, nanos)));
      rounds.add(round);
      progress.accept((double) i / ROUNDS_AT_A_TIME);
    }
  }

  private Timing timing(Lane lane, Rounds<Lane> rounds) {
    Median time = rounds.time(lane).widened(COMPILER_SPREAD);
    Median ratio = rounds.ratio(lane, reference).widened(SPREAD_BETWEEN_RUNS);
    return new Timing(
        time.value(),
        time.low(),
        time.high(),
        lane.candidate.isNative() ? true : null,
        lane.candidate.isMixer() ? true : null,
        lane.lengths(),
        new Timing.Ratio(REFERENCE, ratio.value(), ratio.low(), ratio.high()));
  }

  @Override
  public void close() {
    lanes.values().forEach(Lane::close);
  }
}
