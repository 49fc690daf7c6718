package dev.murmurlab.workbench.internal.speed;

import static java.util.Comparator.comparing;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.SpeedRun.HashSpeed;
import dev.murmurlab.workbench.internal.results.SpeedRun.SpeedPoint;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Lengths.Span;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times a field at each of several lengths, in both modes. */
public record SpeedSurvey(List<Candidate> field, Lengths lengths) {
  /** The lengths of a survey, unless the user gives others. */
  public static final String USUAL_LENGTHS = "1,4,8,16,32,64,256,1KiB,16KiB,1MiB,1..32";

  /**
   * A survey of the lengths that were asked for, in order, and of the word of any hash that takes
   * nothing else.
   */
  public static SpeedSurvey of(List<Candidate> field, @Nullable Lengths asked) {
    boolean ofWords = field.stream().allMatch(each -> word(each).isPresent());
    Stream<Span> spans =
        ofWords
            ? Stream.of()
            : (asked == null ? Lengths.parse(USUAL_LENGTHS) : asked).spans().stream();
    return new SpeedSurvey(
        field,
        new Lengths(
            Stream.concat(spans, field.stream().flatMap(each -> word(each).stream()))
                .distinct()
                .sorted(comparing(Span::isRange).thenComparing(Span::mean))
                .toList()));
  }

  /** The one length that a mixer, or a hash of numbers, takes. */
  public static Optional<Span> word(Candidate hash) {
    int bytes = hash.isMixer() ? hash.width() / Byte.SIZE : Long.BYTES;
    return Optional.of(new Span(bytes, bytes)).filter(any -> hash.isMixer() || hash.takesNumbers());
  }

  /** Each hash's times. */
  public List<HashSpeed> run(DoubleConsumer progress) {
    ListMultimap<String, SpeedPoint> points = ArrayListMultimap.create();
    Map<String, String> errors = new HashMap<>();
    int steps = lengths.spans().size() * Mode.values().length;
    int step = 0;
    try (Stopwatch stopwatch = new Stopwatch()) {
      for (Span span : lengths.spans()) {
        Lengths bytes = new Lengths(List.of(span));
        Workload keys = Workload.of(bytes);
        List<Candidate> takers =
            field.stream().filter(each -> word(each).orElse(span).equals(span)).toList();
        for (Mode mode : Mode.values()) {
          int before = step++;
          Stopwatch.Times times =
              stopwatch.time(takers, keys, mode, done -> progress.accept((before + done) / steps));
          times
              .timings()
              .forEach((name, time) -> points.put(name, new SpeedPoint(bytes, mode, time)));
          times
              .errors()
              .forEach(
                  (name, error) -> errors.putIfAbsent(name, error + ", on " + bytes.inWords()));
        }
      }
    }
    return field.stream()
        .map(
            each ->
                new HashSpeed(
                    each.name(),
                    each.width(),
                    errors.get(each.name()),
                    List.copyOf(points.get(each.name()))))
        .toList();
  }
}
