package dev.murmurlab.workbench.internal.speed;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.SpeedRun.HashSpeed;
import dev.murmurlab.workbench.internal.results.SpeedRun.Leaders;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Lengths.Span;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Says who leads where, in a sentence for each mode. */
public record SpeedConclusion(Lengths lengths, List<HashSpeed> speeds) {
  private static final Leaders NOISE = new Leaders(List.of(), false);

  public String text() {
    String latency = clauses(Mode.LATENCY);
    String throughput = clauses(Mode.THROUGHPUT);
    Stream<String> modes =
        speeds.stream().allMatch(each -> each.times().isEmpty())
            ? Stream.of()
            : latency.equals(throughput)
                ? Stream.of("In latency and throughput alike, " + latency + ".")
                : Stream.of("In latency, " + latency + ".", "In throughput, " + throughput + ".");
    return Stream.concat(
            modes,
            speeds.stream()
                .filter(each -> each.error() != null)
                .map(each -> each.name() + " ended in an error: " + each.error() + "."))
        .collect(joining(" "));
  }

  private String clauses(Mode mode) {
    if (speeds.size() == 1) {
      return againstTheReference(speeds.get(0), mode);
    }
    Map<Leaders, List<Span>> places = new LinkedHashMap<>();
    for (Span span : lengths.spans()) {
      Leaders leaders = Leaders.of(speeds, span, mode);
      if (!leaders.names().isEmpty()) {
        places
            .computeIfAbsent(leaders.ranked() ? leaders : NOISE, any -> new ArrayList<>())
            .add(span);
      }
    }
    return places.entrySet().stream()
        .map(each -> who(each.getKey()) + " " + where(each.getValue()))
        .collect(joining("; "));
  }

  private static String againstTheReference(HashSpeed hash, Mode mode) {
    List<Timing.Ratio> ratios =
        hash.times().stream()
            .filter(each -> each.mode() == mode)
            .map(each -> Objects.requireNonNull(each.timing().ratio()))
            .toList();
    if (ratios.isEmpty()) {
      return hash.name() + " has no time";
    }
    DoubleSummaryStatistics range =
        ratios.stream().mapToDouble(Timing.Ratio::value).summaryStatistics();
    return "%s takes %s times as long as %s"
        .formatted(
            hash.name(),
            Stream.of(range.getMin(), range.getMax())
                .map(each -> Format.fixed(each, 2))
                .distinct()
                .collect(joining(" to ")),
            ratios.get(0).reference());
  }

  private static String who(Leaders leaders) {
    return !leaders.ranked()
        ? "the machine was too noisy to rank them"
        : Format.list(leaders.names())
            + (leaders.names().size() == 1 ? " leads" : " tie for the lead");
  }

  /** Three or more lengths in a row are named by their ends. */
  private String where(List<Span> led) {
    List<Span> all = lengths.spans();
    if (led.size() == all.size() && all.size() > 1) {
      return "at every length";
    }
    List<String> parts = new ArrayList<>();
    List<Span> singles = new ArrayList<>();
    List<Span> mixes = new ArrayList<>();
    for (int first = 0; first < led.size(); first++) {
      int last = first;
      while (last + 1 < led.size()
          && !led.get(last + 1).isRange()
          && all.indexOf(led.get(last + 1)) == all.indexOf(led.get(last)) + 1) {
        last++;
      }
      Span span = led.get(first);
      if (last - first >= 2) {
        parts.add("from " + new Span(span.shortest(), led.get(last).longest()).inWords());
        first = last;
      } else {
        (span.isRange() ? mixes : singles).add(span);
      }
    }
    if (!singles.isEmpty()) {
      parts.add("at " + Lengths.inWords(singles));
    }
    mixes.forEach(span -> parts.add("on a mix of " + span.inWords()));
    return Format.list(parts);
  }
}
