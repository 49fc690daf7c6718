package dev.murmurlab.workbench.internal.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.sweep.PointJob.Baseline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Grades a plan's points, a batch at a time. Every point gets the same keys, and its result depends
 * on nothing else that ran, so threads, machines and interruptions leave no trace.
 *
 * @param batch the points between two checkpoints
 */
public record Sweep(SweepPlan plan, Lab lab, TrialScope scope, int batch, RunFolder folder) {
  /** The depth at which so many points take a few minutes at most. */
  public static int depthFor(int points) {
    return points <= 32 ? 0 : points <= 256 ? -1 : -2;
  }

  /** Grades all points that the folder's checkpoint lacks. */
  public SweepResults run() throws IOException {
    List<Candidate> field = new ArrayList<>();
    for (SweepPlan.Point point : plan.points()) {
      field.add(candidate(point));
    }
    String digest = digest();
    List<Point> done = new ArrayList<>(SweepCheckpoint.read(folder.reserveSweep(), digest));
    Baseline baseline = baseline();
    List<PointJob> jobs =
        Streams.zip(
                plan.points().stream(), field.stream(), (point, hash) -> job(point, hash, baseline))
            .toList();
    DoubleConsumer progress =
        lab.progress()
            .stage(
                done.isEmpty()
                    ? "Grading " + Format.count(jobs.size(), "point", "points")
                    : "Resuming after " + done.size() + " of " + jobs.size() + " points");
    while (done.size() < jobs.size()) {
      int before = done.size();
      List<PointJob> next = jobs.subList(before, Math.min(jobs.size(), before + batch));
      done.addAll(
          lab.workers()
              .run(next, part -> progress.accept((before + part * next.size()) / jobs.size())));
      folder.saveSweepCheckpoint(
          Json.write(new SweepCheckpoint(SweepCheckpoint.SCHEMA, digest, done)));
    }
    return new SweepResults(
        plan.subject(),
        plan.axes(),
        Lab.nameOf(lab.profile()),
        scope.depth(),
        scope.checks(),
        scope.keySets(),
        done);
  }

  private Baseline baseline() throws IOException {
    SweepPlan.Point point = plan.baseline();
    Candidate hash =
        point.values().isEmpty()
            ? Candidate.of(requireNonNull(point.variant()), plan.subject())
            : candidate(point);
    Trial trial = labOf(point).trials("Testing " + hash.name(), List.of(hash), scope).get(0);
    return new Baseline(hash.name(), Json.write(trial.keeping(trial.findings())));
  }

  private Candidate candidate(SweepPlan.Point point) throws IOException {
    Variant variant = point.variant();
    return variant == null
        ? Candidate.of(requireNonNull(point.mixer()))
        : Candidate.of(
            variant, folder.addFinalist(variant.name(), variant.definition()).toString());
  }

  private PointJob job(SweepPlan.Point point, Candidate hash, Baseline baseline) {
    Variant variant = point.variant();
    return new PointJob(
        point.values(),
        hash.name(),
        variant == null ? null : variant.definition(),
        labOf(point).trial(hash, scope),
        baseline);
  }

  private Lab labOf(SweepPlan.Point point) {
    return point.hashSeed() == null ? lab : lab.underHashSeed(point.hashSeed());
  }

  private String digest() {
    LoadedKeys keys = lab.keys();
    List<@Nullable Object> all =
        Arrays.asList(
            plan.axes(),
            plan.points().stream().map(SweepPlan.Point::identity).toList(),
            lab.profile(),
            lab.seed(),
            lab.hashSeed(),
            keys == null ? null : keys.digest(),
            scope.arguments());
    return Hashing.sha256().hashString(Json.write(all), UTF_8).toString();
  }
}
