package dev.murmurlab.workbench.internal.search.race;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Tells the points of a space of variants apart by their values. */
record PointNames(String space, ParameterUse<?> use) {
  private static final int FINGERPRINT_DIGITS = 8;
  private static final int MOST_IN_A_NAME = 2;

  private static final List<Class<?>> KINDS =
      List.of(Dimension.Choice.class, Dimension.Range.class, Dimension.Constant.class);

  /** Such as "my-space-r-29". More values, or a free constant, give way to the fingerprint. */
  String name(ScoredPoint member) {
    if (dimensions().size() > MOST_IN_A_NAME || !use.points().isListable()) {
      return space + "-" + member.identity().substring(0, FINGERPRINT_DIGITS);
    }
    StringJoiner name = new StringJoiner("-").add(space);
    for (int i = 0; i < dimensions().size(); i++) {
      name.add(dimensions().get(i).name());
      name.add(fitsAFileName(i) ? value(member, i) : place(member, i));
    }
    return name.toString();
  }

  /** The value of each parameter that the member uses. */
  Map<String, String> values(ScoredPoint member) {
    Map<String, String> values = new LinkedHashMap<>();
    used(member).forEach(i -> values.put(dimensions().get(i).name(), value(member, i)));
    return values;
  }

  /**
   * Such as "block (5), r = 29": what sets the member apart in a field, with a long option given by
   * its place in the space's list. Ranges, and then free constants, are named only where needed.
   */
  String label(ScoredPoint member, List<ScoredPoint> field) {
    List<Integer> differing =
        used(member).stream()
            .filter(i -> field.size() == 1 || count(field, member, List.of(i)) < field.size())
            .toList();
    List<Integer> named = new ArrayList<>();
    for (Class<?> kind : KINDS) {
      if (named.isEmpty() || count(field, member, named) > 1) {
        differing.stream().filter(i -> kind.isInstance(dimensions().get(i))).forEach(named::add);
      }
    }
    return named.stream().map(i -> setting(member, i)).collect(joining(", "));
  }

  /** How many of the field agree with the member in all these dimensions. */
  private static long count(List<ScoredPoint> field, ScoredPoint member, List<Integer> dimensions) {
    return field.stream()
        .filter(
            each ->
                dimensions.stream()
                    .allMatch(i -> each.point().get(i).equals(member.point().get(i))))
        .count();
  }

  private String setting(ScoredPoint member, int i) {
    String name = dimensions().get(i).name();
    String value = SearchResults.Parameter.nameOf(value(member, i));
    return SearchResults.FrontierPoint.fitsALabel(value)
        ? name + " = " + MessageText.oneLine(value)
        : name + " (" + place(member, i) + ")";
  }

  private List<Integer> used(ScoredPoint member) {
    return IntStream.range(0, dimensions().size())
        .filter(i -> use.isUsed(member, i))
        .boxed()
        .toList();
  }

  /** One list is named all by value or all by place, so that no two files get one name. */
  private boolean fitsAFileName(int dimension) {
    return !(dimensions().get(dimension) instanceof Dimension.Choice choice)
        || SearchResults.Parameter.areShort(choice.options());
  }

  private String value(ScoredPoint member, int dimension) {
    return dimensions().get(dimension).label(member.point().get(dimension));
  }

  private static String place(ScoredPoint member, int dimension) {
    return Long.toString(member.point().get(dimension) + 1);
  }

  private List<Dimension> dimensions() {
    return use.points().dimensions();
  }
}
