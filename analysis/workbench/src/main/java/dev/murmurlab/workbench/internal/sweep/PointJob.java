package dev.murmurlab.workbench.internal.sweep;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.compare.Contrasts;
import dev.murmurlab.workbench.internal.lab.HashJob;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Grades one point on one thread, so that many run side by side. */
record PointJob(
    List<String> values,
    String name,
    @Nullable String definition,
    HashJob<Trial> trial,
    Baseline baseline)
    implements Job<Point> {
  /** All the findings of a thousand points would make a file of 50 MB. */
  private static final int KEPT_A_CHECK = 3;

  /** What every point is compared with. Its trial is in JSON, so that it can go to a cluster. */
  record Baseline(String name, String trial) implements Serializable {}

  @Override
  public Point run(JobContext context) {
    Trial whole = trial.run(context);
    Map<String, Integer> seen = new HashMap<>();
    List<Finding> kept = new ArrayList<>();
    for (Finding finding :
        whole.findings().stream().sorted(comparingDouble(Finding::log10p)).toList()) {
      if (seen.merge(finding.check(), 1, Integer::sum) <= KEPT_A_CHECK) {
        kept.add(finding);
      }
    }
    long failures =
        whole.findings().stream().filter(each -> each.verdict() == Verdict.FAIL).count();
    return new Point(
        values,
        name,
        definition,
        whole.findings().size(),
        (int) failures,
        whole.keeping(kept),
        new Contrasts(baseline.name(), name)
            .trials(Json.parse(baseline.trial(), Trial.class), whole)
            .done()
            .brief(KEPT_A_CHECK));
  }

  @Override
  public Class<Point> resultType() {
    return Point.class;
  }
}
