package dev.murmurlab.workbench.internal.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How every point of a sweep did.
 *
 * @param subject the name of what was varied
 * @param axes the one or two things that varied
 * @param profile the battery's profile
 * @param depth how often the profile's sizes were doubled; below 0, halved
 * @param checks the only checks that ran; empty for all
 * @param keySets the only key sets that ran; empty for all
 * @param points all of them, with the last axis running fastest
 */
public record SweepResults(
    String subject,
    List<Axis> axes,
    String profile,
    int depth,
    List<String> checks,
    List<String> keySets,
    List<Point> points) {
  /** The name of the file that has a row for each point. */
  public static final String SHEET = "points.csv";

  /** One thing that varied, with the value that the subject had, if that is among them. */
  public record Axis(String name, List<String> values, @Nullable String original) {}

  /**
   * One graded point.
   *
   * @param values its value on each axis
   * @param name its variant's name, or its mixer's notation
   * @param definition its variant file's text; null for a mixer
   * @param findings how many findings its trial had
   * @param failures how many of them failed
   * @param trial its trial, which keeps the most telling few findings of each check and no figures
   * @param change how it stands to the original or, without one, to the first point; null in older
   *     files
   */
  public record Point(
      List<String> values,
      String name,
      @Nullable String definition,
      int findings,
      int failures,
      Trial trial,
      @Nullable Contrast change) {}

  /** A point's values in words, such as "r = 47". */
  public String label(Point point) {
    return IntStream.range(0, axes.size())
        .mapToObj(i -> axes.get(i).name() + " = " + point.values().get(i))
        .collect(joining(", "));
  }

  /** The point at which nothing was changed. */
  public Optional<Point> original() {
    List<@Nullable String> values = axes.stream().<@Nullable String>map(Axis::original).toList();
    return points.stream().filter(point -> point.values().equals(values)).findFirst();
  }

  /** Whether every point fails at about one strength, as when all share a fault. */
  @JsonIgnore
  public boolean isFlat() {
    List<StoredStrength> all =
        points.stream()
            .map(point -> point.trial().strength())
            .filter(Objects::nonNull)
            .sorted()
            .toList();
    return all.size() > 1
        && all.stream().noneMatch(StoredStrength::atLeast)
        && all.get(all.size() - 1).log2() - all.get(0).log2() <= 2 * StoredStrength.NOISE;
  }

  /** Each point's change, for those that differ from what they were compared with. */
  public List<Contrast> changes() {
    return points.stream()
        .map(Point::change)
        .filter(Objects::nonNull)
        .filter(each -> !each.differences().isEmpty())
        .toList();
  }

  /** The checks that graded any point, in the battery's order. */
  public List<String> checksGraded() {
    return points.stream()
        .flatMap(point -> point.trial().checkStrengths().keySet().stream())
        .distinct()
        .toList();
  }
}
