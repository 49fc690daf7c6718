package dev.murmurlab.workbench.internal.search.race;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.reverseOrder;

import com.google.common.primitives.Longs;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Promoted;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.search.population.Dropout;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.race.Race.Finish;
import dev.murmurlab.workbench.internal.selection.Criteria;
import dev.murmurlab.workbench.internal.selection.Selection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a selection among a search's best variants. The strongest of the cheaper ones that failed
 * run in it too, so that the whole frontier is measured on one profile and one fresh seed.
 */
record VariantFinal(Space space, PointNames names, Lab lab, Criteria criteria, RunFolder folder) {
  /** {@code failedAt} is the strength at which it failed the race, if it did. */
  private record Seat(ScoredPoint member, Candidate candidate, @Nullable Double failedAt) {}

  private record Graded(Seat seat, StoredStrength strength) {}

  Finish judge(Finalists finalists) throws IOException {
    Map<String, Seat> seats = seats(finalists);
    if (seats.isEmpty()) {
      return Finish.empty("no candidate survived the race");
    }
    Standings standings = select(seats);
    // A fault that only some seeds show can slip through a selection, and must not win it.
    while (seats.get(standings.winner()) != null
        && seats.get(standings.winner()).failedAt() != null) {
      seats.remove(standings.winner());
      standings = select(seats);
    }
    Set<String> barred = standings.objections().keySet();
    ScoredPoint winner =
        standings.variants().stream()
            .filter(each -> each.verdict() == Outcome.PASS && !barred.contains(each.name()))
            .flatMap(each -> Optional.ofNullable(seats.get(each.name())).stream())
            .filter(seat -> seat.failedAt() == null)
            .findFirst()
            .map(Seat::member)
            .orElse(null);
    return new Finish(standings, List.of(), frontier(seats, standings), winner);
  }

  private Map<String, Seat> seats(Finalists finalists) throws IOException {
    Map<String, Seat> seats = new LinkedHashMap<>();
    for (ScoredPoint member : finalists.best()) {
      seats.put(names.name(member), seat(member, null));
    }
    double cheapest =
        finalists.best().isEmpty() ? Double.POSITIVE_INFINITY : finalists.best().get(0).score();
    for (Dropout each : Dropout.spread(finalists.dropouts(), cheapest)) {
      seats.put(names.name(each.member()), seat(each.member(), each.strength()));
    }
    return seats;
  }

  private Seat seat(ScoredPoint member, @Nullable Double failedAt) throws IOException {
    Variant variant = space.variantAt(Longs.toArray(member.point()), names.name(member));
    Path file = folder.addFinalist(variant.name(), variant.definition());
    return new Seat(member, Candidate.of(variant, file.toString()), failedAt);
  }

  private Standings select(Map<String, Seat> seats) {
    List<Candidate> field = new ArrayList<>(seats.values().stream().map(Seat::candidate).toList());
    if (seats.values().stream()
        .anyMatch(seat -> seat.failedAt() == null && seat.candidate().width() == Long.SIZE)) {
      field.add(Promoted.candidate());
    }
    return Selection.run(lab, criteria, field);
  }

  /** By estimated cost and the screening's strength, neither of which rests on a clock. */
  private List<FrontierPoint> frontier(Map<String, Seat> seats, Standings standings) {
    List<Graded> graded = new ArrayList<>();
    for (Seat seat : seats.values()) {
      strength(seat, standings).ifPresent(strength -> graded.add(new Graded(seat, strength)));
    }
    graded.sort(
        comparingDouble((Graded each) -> each.seat().member().score())
            .thenComparing(Graded::strength, reverseOrder()));
    List<Graded> frontier = new ArrayList<>();
    for (Graded each : graded) {
      if (frontier.isEmpty() || beats(each, frontier.get(frontier.size() - 1))) {
        frontier.add(each);
      }
    }
    List<ScoredPoint> members = frontier.stream().map(each -> each.seat().member()).toList();
    return frontier.stream()
        .map(
            each ->
                new FrontierPoint(
                    each.seat().candidate().name(),
                    names.label(each.seat().member(), members),
                    names.values(each.seat().member()),
                    each.seat().member().score(),
                    each.strength()))
        .toList();
  }

  private static boolean beats(Graded dearer, Graded cheaper) {
    return !cheaper.strength().atLeast()
        && (dearer.strength().atLeast() || dearer.strength().log2() > cheaper.strength().log2());
  }

  /** One that failed the race and passed the screening has no lower bound to its name. */
  private static Optional<StoredStrength> strength(Seat seat, Standings standings) {
    Double failedAt = seat.failedAt();
    return standings.variants().stream()
        .filter(each -> each.name().equals(seat.candidate().name()))
        .findAny()
        .map(each -> each.screening().strength())
        .map(
            each ->
                each.atLeast() && failedAt != null ? new StoredStrength(failedAt, false) : each);
  }
}
