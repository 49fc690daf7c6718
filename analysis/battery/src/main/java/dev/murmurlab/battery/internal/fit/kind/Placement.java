package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.FitSetup;
import dev.murmurlab.battery.internal.fit.table.Level;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The user's keys in their buckets, which every kind of table starts from. It tells what the hash
 * did from what the table would do to any hash. With two levels, a bucket is a pair of buckets.
 */
public final class Placement {
  /** The control has so many times the keys, so it shows a fault that the keys barely feel. */
  private static final int CONTROL_FACTOR = 16;

  private static final int LARGE_CONTROL = 1 << 22;

  /** Joint loads that are likelier than this fail nothing, and need no control. */
  private static final double SUSPECT = -3;

  final FitSetup setup;
  final StoredKeys keys;
  private final IntFunction<String> names;

  /** The buckets that the user feels: the only level's, or the pairs. */
  final Scatter whole;

  private final List<Scatter> levels = new ArrayList<>();

  /** Where two levels share a hash and so skew even an ideal one, by how much; otherwise 0. */
  private final double sharedSkew;

  /** Places the keys, which messages call by these names. */
  public Placement(FitSetup setup, StoredKeys keys, IntFunction<String> names) {
    this(setup, keys, names, null);
  }

  private Placement(
      FitSetup setup, StoredKeys keys, IntFunction<String> names, @Nullable Placement earlier) {
    this.setup = setup;
    this.keys = keys;
    this.names = names;
    for (Level level : setup.levels()) {
      long[] known = hashesOf(level);
      if (known == null && earlier != null) {
        known = earlier.hashesOf(level);
      }
      Scatter before = earlier == null ? null : earlier.levels.get(levels.size());
      levels.add(
          new Scatter(known == null ? level.hashAll(keys) : known, level.addressing(), before));
    }
    whole =
        isJoint()
            ? joint(
                levels.get(0).hashes, levels.get(1).hashes, earlier == null ? null : earlier.whole)
            : levels.get(0);
    boolean suspect =
        isJoint()
            && whole.unevenness.log10p() <= SUSPECT
            && Arrays.equals(levels.get(0).hashes, levels.get(1).hashes);
    sharedSkew = suspect ? skewOfOneIdealHash() : 0;
  }

  /** The same keys in another setup. It hashes them again only if it must. */
  public Placement under(FitSetup other) {
    return new Placement(other, keys, names, this);
  }

  /** What was placed, and how. */
  public FitSetup setup() {
    return setup;
  }

  /** The number of distinct keys. */
  public int size() {
    return keys.size();
  }

  /** The number of buckets, or of pairs of them. */
  public long buckets() {
    return whole.table.buckets();
  }

  /** What a message calls a key. */
  public String name(int key) {
    return names.apply(key);
  }

  private long @Nullable [] hashesOf(Level level) {
    for (int i = 0; i < levels.size(); i++) {
      if (setup.levels().get(i).hashesAs(level)) {
        return levels.get(i).hashes;
      }
    }
    return null;
  }

  private boolean isJoint() {
    return setup.levels().size() > 1;
  }

  private Scatter joint(long[] first, long[] second, @Nullable Scatter earlier) {
    Addressing outer = levels.get(0).table;
    Addressing inner = levels.get(1).table;
    long[] pairs = new long[first.length];
    Arrays.setAll(pairs, i -> outer.bucket(first[i]) * inner.buckets() + inner.bucket(second[i]));
    return new Scatter(pairs, Addressing.Cells.pairs(outer, inner), earlier);
  }

  private double skewOfOneIdealHash() {
    long count = Math.min((long) CONTROL_FACTOR * keys.size(), LARGE_CONTROL);
    long mask = Bits.mask(Math.max(levels.get(0).table.width(), levels.get(1).table.width()));
    long[] hashes =
        new SplittableRandom(0).longs(Math.max(count, keys.size())).map(h -> h & mask).toArray();
    Scatter control = joint(hashes, hashes, null);
    if (!control.unevenness.fails()) {
      return 0;
    }
    // Keys that meet give the share of a typical key's bucket, even in a table that is near empty.
    double typical = (control.loads.meanProbeLength() - 1) / (control.ideal.meanProbeLength() - 1);
    return Math.max(typical, control.loads.maxLoad() / Math.max(100, control.ideal.maxLoad()));
  }

  /** The share of the likeliest bucket under an ideal hash, over a fair share. */
  double tableSkew() {
    return Math.max(sharedSkew, whole.table.skew());
  }

  /** Whether the table's own skew is past the tolerance, and these keys show it beyond chance. */
  boolean isTableUneven() {
    return tableSkew() > setup.tolerance()
        && whole.loads.maxLoad() > setup.tolerance() * keys.size() / (double) whole.table.buckets()
        && whole.isUnfair();
  }

  /** Bounds the chance that an ideal hash spreads the distinct keys as badly in this table. */
  double log10p() {
    return corrected(suspect().unevenness.log10p());
  }

  /** The same for the worst hash: one that puts all keys in one bucket. */
  double leastLog10p() {
    return corrected(Unevenness.leastLog10p(keys.size(), whole.ideal));
  }

  private double corrected(double log10p) {
    return Tails.worstOf(isJoint() ? 3 : 1, log10p);
  }

  /** A level that fails by itself, or else the least likely loads that the hash answers for. */
  private Scatter suspect() {
    Scatter worst = levels.get(0);
    for (Scatter each : levels) {
      worst = each.unevenness.log10p() < worst.unevenness.log10p() ? each : worst;
    }
    // The 1 leaves room for the corrections that the kinds add.
    boolean enough = Unevenness.fails(corrected(worst.unevenness.log10p()) + 1);
    return sharedSkew > 0 || enough || worst.unevenness.log10p() < whole.unevenness.log10p()
        ? worst
        : whole;
  }

  /** A clause on how the hash is uneven, and why. */
  String hashFault(String bucket) {
    Scatter worst = suspect();
    String symptom = new FitWording(worst, bucket).symptom();
    if (isJoint() && levels.contains(worst)) {
      symptom = format("at level %d, %s", levels.indexOf(worst) + 1, symptom);
    }
    return symptom + hashReason().map(reason -> ", because " + reason).orElse("");
  }

  /** A clause that can follow "because", on what is wrong with the hash. */
  Optional<String> hashReason() {
    Scatter worst = suspect();
    return levels.contains(worst)
        ? new UnevenCause(worst).reason()
        : Optional.of("the hashes of the two levels are related on these keys");
  }

  /** A clause that can follow "because", on a table that is uneven for any hash of its width. */
  public Optional<String> tableFault() {
    if (sharedSkew > 0) {
      return Optional.of(
          "both levels read one hash, so a key's first bucket limits its second" + firstRow());
    }
    return levels.stream()
        .flatMap(level -> FitWording.tableFault(level.table).stream())
        .findFirst();
  }

  private String firstRow() {
    long inner = levels.get(1).table.buckets();
    if (inner > FitWording.MOST_LISTED) {
      return "";
    }
    int[] row = new int[(int) inner];
    whole.loads.forEachOccupied(
        (pair, load) -> {
          if (pair < row.length) {
            row[pair] = load;
          }
        });
    return " (the keys of bucket 0 split into " + FitWording.list(row, "and") + ")";
  }
}
