package dev.murmurlab.workbench.internal.pair;

import dev.murmurlab.workbench.internal.pair.family.PairSet;
import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.TriedPairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Spends calls on finding a hash's worst pair. It sees the hash only as a function.
 *
 * <p>Seeing a share p takes about 3/p seeds, so the sets trade pairs against seeds: billions of
 * pairs get a few seeds, and a few dozen get billions. All advance together in rounds of growing
 * size, so that a gross fault ends the search at once. After each round the pairs that collided are
 * raced. Then the best are climbed from, and whatever that leaves goes to one more round.
 */
final class PairSearch {
  /** The part of the calls that the sets have had after each round. */
  private static final double[] ROUNDS = {0x1p-13, 0x1p-10, 0x1p-7, 0x1p-5, 0x1p-3, 0.3, 0.6};

  /** Smaller rounds would be spent on drawing keys. */
  private static final long LEAST_ROUND = 1 << 20;

  /** What a race may spend, as a part of what the sets have had. */
  private static final double RACE = 0.03;

  private static final double LAST_WAVE = 0.05;
  private static final int CLIMBS_AT_ONCE = 4;
  private static final int MOST_WAVES = 4;

  /** No climb from a rarer pair has come near this share, so such pairs are no longer sought. */
  private static final double COMMON = 0x1p-8;

  /** A set whose pairs would have collided so often at the worst share has nothing worse. */
  private static final double CERTAIN = 32;

  private final HashBench bench;
  private final SeedOrder order;
  private final SplittableRandom random;
  private final List<SetScan> scans = new ArrayList<>();
  private final LeadRace race;
  private final IntPredicate takesLength;
  private final long calls;

  PairSearch(
      HashBench bench, SeedOrder order, List<PairSet> sets, IntPredicate takesLength, long calls) {
    this.bench = bench;
    this.order = order;
    this.random = new SplittableRandom(order.key());
    this.race = new LeadRace(bench, order);
    this.takesLength = takesLength;
    this.calls = calls;
    sets.forEach(set -> scans.add(new SetScan(set, bench, order, takesLength, random.split())));
  }

  /** The pair that seems to be the worst, if any collided more than chance explains. */
  Optional<Lead> run() {
    long scanned = 0;
    for (double part : ROUNDS) {
      if (part * calls >= LEAST_ROUND || part == ROUNDS[ROUNDS.length - 1]) {
        scanned = (long) (part * calls);
        round(scanned);
      }
    }
    climb();
    round(scanned + (long) ((calls - bench.calls() - RACE * calls) / (1 + RACE)));
    return race.worst();
  }

  private boolean isOver() {
    return race.worst().filter(Lead::collidesNearlyAlways).isPresent();
  }

  private void round(long total) {
    if (isOver()) {
      return;
    }
    double known = race.worst().filter(Lead::hasRecurred).map(Lead::estimate).orElse(0.0);
    double weights = scans.stream().mapToDouble(scan -> scan.set.weight()).sum();
    List<Callable<SetScan.Draw>> tasks = new ArrayList<>();
    for (SetScan scan : scans) {
      if (known < COMMON || scan.trials() * known < CERTAIN) {
        tasks.addAll(scan.tasksUpTo((long) (total * scan.set.weight() / weights)));
      }
    }
    bench.runAll(tasks).forEach(draw -> draw.scan().add(draw));
    scans.forEach(scan -> scan.newLeads().forEach(race::enter));
    race.run(Math.min(left(), (long) (RACE * total)));
  }

  private long left() {
    return Math.max(0, calls - bench.calls());
  }

  /**
   * Each wave takes the best leads of shapes that no climb has improved on yet. A climb can end on
   * a lesser peak, so the last wave starts several times from the best that one has reached.
   */
  private void climb() {
    Set<KeyPair> started = new HashSet<>();
    Set<String> improved = new HashSet<>();
    long reserve = (long) ((RACE + LAST_WAVE) * calls);
    for (int wave = 0; wave < MOST_WAVES && left() > 1.5 * reserve && !isOver(); wave++) {
      Set<String> shapes = new HashSet<>(improved);
      List<Lead> starts = new ArrayList<>();
      for (Lead lead : race.ranked()) {
        if (starts.size() < CLIMBS_AT_ONCE
            && !lead.climbed
            && BaseClimb.suits(lead.pair)
            && !started.contains(lead.pair)
            && shapes.add(lead.pair.shape())) {
          starts.add(lead);
          started.add(lead.pair);
        }
      }
      climb(starts, left() - reserve).forEach(start -> improved.add(start.pair.shape()));
    }
    race.worst()
        .filter(lead -> lead.climbed && !isOver())
        .ifPresent(
            lead -> climb(Collections.nCopies(CLIMBS_AT_ONCE, lead), (long) (LAST_WAVE * calls)));
  }

  /** Races what the climbs reach, and returns the starts of those that got somewhere. */
  private List<Lead> climb(List<Lead> starts, long allowance) {
    List<Callable<Optional<Lead>>> climbs = new ArrayList<>();
    for (Lead start : starts) {
      climbs.add(
          new BaseClimb(bench, order, start, takesLength, allowance / starts.size(), random.split())
              ::run);
    }
    List<Optional<Lead>> reached = bench.runAll(climbs);
    reached.forEach(lead -> lead.ifPresent(race::enter));
    race.run(Math.min(left(), (long) (RACE * calls / (MOST_WAVES + 1))));
    return IntStream.range(0, starts.size())
        .filter(i -> reached.get(i).isPresent())
        .mapToObj(starts::get)
        .toList();
  }

  /** The pairs tried in all. */
  double pairsDrawn() {
    return scans.stream().mapToDouble(SetScan::pairsDrawn).sum();
  }

  /** What each set covered, given the least share that can be confirmed. */
  List<TriedPairs> coverage(double floor) {
    return scans.stream().flatMap(scan -> scan.coverage(floor).stream()).toList();
  }
}
