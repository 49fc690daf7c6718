package dev.murmurlab.workbench.internal.results;

import static java.util.Comparator.comparingDouble;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The results of the speed command.
 *
 * @param lengths single lengths from the shortest, and then ranges; each was timed on its own
 * @param speeds the hashes, in the order given
 */
public record SpeedRun(
    @JsonUnwrapped Provenance provenance,
    String conclusion,
    Lengths lengths,
    List<HashSpeed> speeds)
    implements RunResults {
  /** One hash's times. After an {@code error} it has those that were taken before. */
  public record HashSpeed(String name, int width, @Nullable String error, List<SpeedPoint> times) {
    /** Its time there. A function of words has one at its word's length alone. */
    public Optional<Timing> at(Lengths.Span bytes, Mode mode) {
      return times.stream()
          .filter(each -> each.mode == mode && each.bytes.spans().contains(bytes))
          .map(SpeedPoint::timing)
          .findFirst();
    }
  }

  /** A time at one length, or on one range. */
  public record SpeedPoint(Lengths bytes, Mode mode, Timing timing) {}

  /**
   * The fastest hash at a length, and those that tie with it.
   *
   * @param ranked false if they tie only because the machine was too noisy
   */
  public record Leaders(List<String> names, boolean ranked) {
    /** The leaders among these. A mixer is no hash of keys, and leads only among mixers. */
    public static Leaders of(List<HashSpeed> speeds, Lengths.Span bytes, Mode mode) {
      record Timed(String name, Timing timing) {}
      List<Timed> all =
          speeds.stream()
              .flatMap(
                  each -> each.at(bytes, mode).map(time -> new Timed(each.name, time)).stream())
              .toList();
      List<Timed> hashes = all.stream().filter(each -> !each.timing.isOfMixer()).toList();
      List<Timed> field = hashes.isEmpty() ? all : hashes;
      List<Timed> first =
          field.stream().min(comparingDouble(each -> each.timing.nanos())).stream()
              .flatMap(best -> field.stream().filter(each -> each.timing.overlaps(best.timing)))
              .toList();
      return new Leaders(
          first.stream().map(Timed::name).toList(),
          first.size() == 1 || first.stream().noneMatch(each -> each.timing.isTooWide()));
    }
  }

  @Override
  public Table<String, String, Timing> times() {
    Table<String, String, Timing> times = HashBasedTable.create();
    for (HashSpeed hash : speeds) {
      hash.times.forEach(
          at ->
              times.put(
                  hash.name,
                  at.bytes.inWords() + (at.mode == Mode.THROUGHPUT ? ", in throughput" : ""),
                  at.timing));
    }
    return times;
  }

  @Override
  public Outcome outcome() {
    return speeds.stream().anyMatch(each -> each.error != null) ? Outcome.ERROR : Outcome.PASS;
  }
}
