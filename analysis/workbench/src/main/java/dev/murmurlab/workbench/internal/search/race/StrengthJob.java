package dev.murmurlab.workbench.internal.search.race;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.Strength;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;

/**
 * Measures a mixer's strength on one depth of the quick profile.
 *
 * @param needed the strength to beat; below it, the result may be too high, though never above it
 */
record StrengthJob(String notation, int depth, long seed, double needed)
    implements Job<StoredStrength> {
  /** No strength that the quick profile measures at depth 0 is above this. */
  private static final int QUICK_RUNG = 20;

  @Override
  public StoredStrength run(JobContext context) {
    Mixer mixer = Mixer.parse(notation);
    TestedHash hash = TestedHash.ofMixer(mixer.compile(), mixer.width());
    Battery battery = context.battery(Profile.QUICK, seed, false).withDepth(depth);
    Strength strength = battery.glance(hash).strength();
    if (strength.atLeast() || strength.log2() > needed) {
      boolean anyFailureSettles = needed >= QUICK_RUNG + depth;
      strength =
          (anyFailureSettles ? battery.stoppingAtFirstFailure() : battery).run(hash).strength();
    }
    return StoredStrength.of(strength);
  }

  @Override
  public Class<StoredStrength> resultType() {
    return StoredStrength.class;
  }

  /** The deep runs take turns, for their memory's sake. */
  @Override
  public boolean isParallel() {
    return depth > 0;
  }
}
