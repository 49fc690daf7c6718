package dev.murmurlab.workbench.internal.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.results.SpeedRun.HashSpeed;
import dev.murmurlab.workbench.internal.results.SpeedRun.SpeedPoint;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpeedConclusionTest {
  private static final Lengths LENGTHS = Lengths.parse("4,8,16,64,1k,1..32");

  @Test
  void itSaysWhoLeadsWhere() {
    assertThat(text(hash("a", 0.02, 5, 5, 5, 20, 90, 7), hash("b", 0.02, 6, 6, 6, 20.2, 50, 9)))
        .isEqualTo(
            "In latency and throughput alike, a leads from 4 to 16 bytes and on a mix of 1 to 32 bytes;"
                + " a and b tie for the lead at 64 bytes; b leads at 1 KiB.");
  }

  @Test
  void aWideIntervalRanksOnlyWhereItIsClearOfTheOthers() {
    assertThat(text(hash("a", 0.2, 5, 5, 5, 5, 5, 5), hash("b", 0.02, 9, 9, 9, 9, 5.5, 9)))
        .contains("a leads from 4 to 64 bytes", "too noisy to rank them at 1 KiB");
  }

  private static String text(HashSpeed... speeds) {
    return new SpeedConclusion(LENGTHS, List.of(speeds)).text();
  }

  private static HashSpeed hash(String name, double spread, double... nanos) {
    List<SpeedPoint> points = new ArrayList<>();
    for (Mode mode : Mode.values()) {
      for (int i = 0; i < nanos.length; i++) {
        Timing timing = new Timing(nanos[i], nanos[i] * (1 - spread), nanos[i] * (1 + spread));
        points.add(new SpeedPoint(new Lengths(List.of(LENGTHS.spans().get(i))), mode, timing));
      }
    }
    return new HashSpeed(name, 64, null, points);
  }
}
