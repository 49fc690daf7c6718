package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.internal.check.Check;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A small, seeded version of the calibration in the manual. */
class CalibrationTest {
  @Test
  void anIdealHashOfAnyShapePassesWithUniformOrCautiousPValues() {
    int[][] shapes = {{64, 64}, {64, 32}, {64, 0}, {32, 32}, {32, 64}, {48, 5}, {16, 16}, {8, 1}};
    List<Finding> findings = new ArrayList<>();
    for (int run = 0; run < shapes.length; run++) {
      TestedHash hash = new TestedHash(new IdealHash(run), shapes[run][0], shapes[run][1]);
      Judgement judgement = Battery.of(Profile.QUICK).withDepth(-2).withSeed(run).run(hash);
      assertThat(judgement.failures()).isEmpty();
      findings.addAll(judgement.findings());
    }
    for (Check check : Check.values()) {
      List<Finding> judged =
          findings.stream()
              .filter(f -> f.check().equals(check.label()) && f.verdict() == Verdict.PASS)
              .toList();
      assertThat(judged).hasSizeGreaterThan(50);
      for (double level : new double[] {0.5, 0.1, 0.01}) {
        double allowed = judged.size() * level;
        assertThat((double) judged.stream().filter(f -> f.log10p() <= Math.log10(level)).count())
            .as("%s at %s", check, level)
            .isLessThan(allowed + 3 * Math.sqrt(allowed) + 1);
      }
    }
  }
}
