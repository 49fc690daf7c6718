package dev.murmurlab.battery.internal.fit;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Reduction;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.fit.ideal.IdealRing;
import dev.murmurlab.battery.internal.fit.kind.Placement;
import dev.murmurlab.battery.internal.fit.table.Addressing.KeyGroups;
import dev.murmurlab.battery.internal.fit.table.Finalizers;
import dev.murmurlab.battery.internal.fit.table.FitSetup;
import dev.murmurlab.battery.internal.fit.table.Level;
import dev.murmurlab.battery.internal.fit.table.TableLayout;
import dev.murmurlab.filter.Hash64;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.math3.primes.Primes;

/**
 * Tries changes to a failing setup, the smallest first, until one proves even as every kind of
 * table. Where a change cures one cause and lays bare another, that one is treated in turn.
 */
final class Remedies {
  private final FitSetup setup;
  private final List<Change> changes = new ArrayList<>();

  /**
   * Another setup.
   *
   * @param words what can follow "spreads these keys evenly"; empty for another hash
   */
  private record Change(String words, FitSetup setup) {}

  private Remedies(FitSetup setup, Cause cause) {
    this.setup = setup;
    if (cause == Cause.KEYS) {
      changes.add(
          new Change(
              "once the most frequent keys are salted, so that their rows go to all partitions",
              setup.salted()));
      return;
    }
    for (int level = setup.levels().size() - 1; level >= 0; level--) {
      if (cause == Cause.TABLE) {
        addReshapes(level);
      }
      if (cause == Cause.HASH || level > 0) {
        addRehashes(level);
      }
    }
    addAnotherHash(cause);
  }

  /** A sentence on a setup in which the keys proved even, if one was found. */
  static Optional<String> find(Placement placement, Cause cause) {
    return find(placement, cause, EnumSet.noneOf(Cause.class)).map(Remedies::sentence);
  }

  private static Optional<List<String>> find(Placement placement, Cause cause, Set<Cause> cured) {
    Set<Cause> treated = EnumSet.of(cause);
    treated.addAll(cured);
    Change partial = null;
    Cause next = cause;
    for (Change change : new Remedies(placement.setup(), cause).changes) {
      Optional<Cause> left = new FitJudge(placement.under(change.setup())).cause();
      if (left.isEmpty()) {
        return Optional.of(List.of(change.words()));
      }
      if (partial == null && !treated.contains(left.get())) {
        partial = change;
        next = left.get();
      }
    }
    if (partial == null) {
      return Optional.empty();
    }
    List<String> all = new ArrayList<>(List.of(partial.words()));
    Optional<List<String>> rest = find(placement.under(partial.setup()), next, treated);
    rest.ifPresent(all::addAll);
    return rest.map(found -> all);
  }

  private static String sentence(List<String> changes) {
    String how = String.join(" and ", changes.stream().filter(words -> !words.isEmpty()).toList());
    return (changes.contains("") ? "A sound hash, such as `promoted`," : "The same hash")
        + (" spreads these keys evenly " + how).stripTrailing()
        + ".";
  }

  /** Changes that take away a table's own skew. */
  private void addReshapes(int index) {
    TableLayout layout = setup.levels().get(index).layout();
    if (layout instanceof TableLayout.Reduced table
        && table.reduction() == Reduction.MASK
        && Long.bitCount(table.buckets()) > 1) {
      resize(index, 2 * Long.highestOneBit(table.buckets()), Reduction.MASK, "");
    } else if (layout instanceof TableLayout.OfHashCodes system
        && system.addressing() instanceof KeyGroups flink) {
      int tasks = (int) flink.buckets();
      int groups = Math.min(flink.groups() / tasks + 1, KeyGroups.MOST / tasks) * tasks;
      reshape(
          index,
          format("with %,d key groups", groups),
          new TableLayout.OfHashCodes(new KeyGroups(tasks, groups)));
    } else if (layout instanceof TableLayout.Nodes ring) {
      for (long points = 2L * ring.points();
          points * ring.buckets() <= TableLayout.Nodes.MOST_POINTS;
          points *= 2) {
        // Half of the tolerance is left to luck, which changes with each node that joins.
        if (new IdealRing(1, ring.names().size(), (int) points).skew()
            <= (1 + setup.tolerance()) / 2) {
          reshape(
              index,
              format("with %,d points a node", points),
              new TableLayout.Nodes(ring.names(), (int) points, numbered(ring.pointName())));
          break;
        }
      }
    }
  }

  /** A ring of one point a node may have had no use for the points' numbers. */
  private static String numbered(String pointName) {
    return pointName
        + (pointName.contains(TableLayout.Nodes.NUMBER) ? "" : "-" + TableLayout.Nodes.NUMBER);
  }

  /** Changes that make a table read a hash in another way. */
  private void addRehashes(int index) {
    Level level = setup.levels().get(index);
    if (level.layout() instanceof TableLayout.Reduced table
        && !setup.kinds().contains(TableKind.HYPERLOGLOG)) {
      int prime = Primes.nextPrime((int) Math.min(Integer.MAX_VALUE, table.buckets()));
      if (table.reduction() == Reduction.MASK || table.reduction() == Reduction.RANGE) {
        resize(index, prime, Reduction.MOD, " with mod");
      } else if (prime != table.buckets()) {
        resize(index, prime, table.reduction(), "");
      }
    }
    TestedHash hash = level.hash();
    if (hash.seedWidth() > 0) {
      Level next = new Level(level.layout(), hash, level.seed() + 1);
      add(index, "under seed " + next.seed(), next);
    }
    Hash64 own = hash.hash();
    if (level.width() == Integer.SIZE) {
      finish(index, "fmix32", (k, o, n, s) -> Finalizers.fmix32((int) own.hash(k, o, n, s)));
    } else if (level.width() == Long.SIZE) {
      finish(index, "fmix64", (k, o, n, s) -> Finalizers.fmix64(own.hash(k, o, n, s)));
    }
  }

  private void finish(int index, String name, Hash64 finished) {
    Level level = setup.levels().get(index);
    TestedHash hash = new TestedHash(finished, level.width(), level.hash().seedWidth());
    add(index, "through the finalizer " + name, new Level(level.layout(), hash, level.seed()));
  }

  /** The table keeps its width of hash, unless that may be the very fault. */
  private void addAnotherHash(Cause cause) {
    FitSetup changed = setup;
    for (int index = 0; index < setup.levels().size(); index++) {
      Level level = setup.levels().get(index);
      int width = cause == Cause.HASH ? level.width() : Long.SIZE;
      TestedHash sound = new TestedHash(Hash64.promoted(), width, Long.SIZE);
      changed = changed.with(index, new Level(level.layout(), sound, index));
    }
    changes.add(new Change("", changed));
  }

  private void resize(int index, long buckets, Reduction reduction, String how) {
    long others = 1;
    for (int i = 0; i < setup.levels().size(); i++) {
      others *= i == index ? 1 : setup.levels().get(i).layout().buckets();
    }
    if (buckets * others <= TableLayout.MOST_BUCKETS) {
      String noun = setup.kinds().equals(List.of(TableKind.PARTITIONS)) ? "partitions" : "buckets";
      reshape(
          index,
          format("over %,d %s%s", buckets, noun, how),
          new TableLayout.Reduced(buckets, reduction));
    }
  }

  private void reshape(int index, String words, TableLayout layout) {
    Level level = setup.levels().get(index);
    add(index, words, new Level(layout, level.hash(), level.seed()));
  }

  private void add(int index, String words, Level level) {
    String where = setup.levels().size() > 1 ? " at level " + (index + 1) : "";
    changes.add(new Change(words + where, setup.with(index, level)));
  }
}
