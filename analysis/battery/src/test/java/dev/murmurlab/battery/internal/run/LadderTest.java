package dev.murmurlab.battery.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.plan.MixerPlan;
import dev.murmurlab.battery.internal.plan.RunSeeds;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LadderTest {
  @Test
  void allRungsTogetherKeepTheErrorBudget() {
    assertThat(Ladder.line(0)).isEqualTo(Judge.FAILING_LOG10P);
    double each =
        IntStream.rangeClosed(-12, 12).mapToDouble(d -> Math.pow(10, Ladder.line(d))).sum();
    assertThat(500 * each).isLessThan(1e-4);
  }

  @Test
  void eachRungIsLargerAndStaysWithinItsProfilesHeap() {
    for (Profile profile : Profile.values()) {
      long heap = profile == Profile.DEEP ? 4L << 30 : 2L << 30;
      double cost = 0;
      for (int rung = Effort.LOWEST_RUNG; rung <= Effort.HIGHEST_RUNG; rung++) {
        Effort effort = Effort.of(profile).onRung(rung);
        List<KeySetTrial> trials =
            new ArrayList<>(TrialPlan.of(effort, new RunSeeds(0, 64, OptionalLong.empty()), null));
        trials.addAll(new MixerPlan(effort, 0, 64).trials());
        assertThat(trials).as("%s", effort).allMatch(trial -> trial.memory() < heap / 3 * 2);
        double next = trials.stream().mapToDouble(KeySetTrial::cost).sum();
        assertThat(next).as("%s", effort).isGreaterThan(cost);
        cost = next;
      }
    }
  }
}
