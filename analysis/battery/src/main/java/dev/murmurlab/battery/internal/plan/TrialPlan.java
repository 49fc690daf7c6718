package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The trials of a run, in order: the cheap and sharp first. Making it generates no keys. */
public final class TrialPlan {
  /** The name of the key set that holds the user's keys. */
  public static final String USER = "user";

  private TrialPlan() {}

  /** The trials of one effort. */
  public static List<KeySetTrial> of(Effort effort, RunSeeds seeds, @Nullable StoredKeys keys) {
    SanityPlan sanity = new SanityPlan(effort, seeds);
    FlipPlan flips = new FlipPlan(effort, seeds);
    List<KeySetTrial> trials = new ArrayList<>();
    trials.add(sanity.shortKeys());
    if (effort.isGlance()) {
      trials.addAll(flips.glance());
      trials.add(PoolPlan.glance(seeds));
      return trials;
    }
    SearchPlan searches = new SearchPlan(effort, seeds);
    trials.add(sanity.slices());
    trials.addAll(flips.shortKeys());
    trials.add(searches.mixedLengths());
    trials.add(sanity.everyLength());
    trials.add(sanity.longKeys());
    trials.addAll(flips.longerKeys());
    List<KeySetTrial> pools = new ArrayList<>(new PoolPlan(effort, seeds).trials(keys));
    pools.addAll(searches.smallDifferences());
    if (seeds.vary()) {
      pools.addAll(new SeedPoolPlan(effort, seeds).trials());
    }
    if (!effort.isQuick()) {
      pools.addAll(flips.innerBits());
    }
    // The longest go first, so that the threads finish together.
    pools.sort(Comparator.comparingDouble(trial -> -trial.cost()));
    trials.addAll(pools);
    return trials;
  }

  /**
   * The inputs of the one experiment that is drawn for every subject: keys of a word, under seed 0.
   */
  public static FlipBases fixedFlips(RunSeeds seeds, int bytes) {
    return new FlipBases(bytes, false, seeds.each("fixed-flips").get(0));
  }
}
