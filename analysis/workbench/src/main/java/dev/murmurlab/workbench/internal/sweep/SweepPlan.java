package dev.murmurlab.workbench.internal.sweep;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.murmurlab.variants.Dimension;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The points of a sweep: every combination of what a space leaves open and what the user varies.
 *
 * @param subject the name of what is varied
 * @param axes the one or two things that vary
 * @param points all of them, with the last axis running fastest
 * @param baseline what each is compared with: the original or, where the subject has none, the
 *     first
 */
public record SweepPlan(String subject, List<Axis> axes, List<Point> points, Point baseline) {
  /** Room for two shifts of a 64-bit word. */
  static final int MOST_POINTS = 4096;

  /**
   * One point, which is a variant or a mixer.
   *
   * @param values its value on each axis
   * @param hashSeed the seed that it is judged under, if that is what varies
   */
  record Point(
      List<String> values,
      @Nullable Variant variant,
      @Nullable Mixer mixer,
      @Nullable Long hashSeed) {
    /** What it computes. */
    String identity() {
      return (variant != null ? variant.fingerprint() : String.valueOf(mixer)) + " " + hashSeed;
    }
  }

  /** Builds every point, so that a value that does not suit is refused before any work. */
  public static SweepPlan of(String subject, Space space, List<Variation> varied)
      throws IOException {
    List<Variation> all =
        new ArrayList<>(space.dimensions().stream().map(SweepPlan::listed).toList());
    all.addAll(varied);
    requireSweepable(subject, space, all, varied);
    List<Point> points = new ArrayList<>();
    for (List<String> values :
        Lists.cartesianProduct(all.stream().map(Variation::values).toList())) {
      points.add(point(subject, space, all, List.copyOf(values)));
    }
    List<Axis> axes = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String original =
          i < space.dimensions().size() ? unchanged(points, space, i) : original(space, all.get(i));
      axes.add(new Axis(all.get(i).name(), all.get(i).values(), original));
    }
    List<@Nullable String> original = axes.stream().<@Nullable String>map(Axis::original).toList();
    Point fallback =
        space.dimensions().isEmpty()
                && !all.stream().anyMatch(each -> each.name().equals(Variation.HASH_SEED))
            ? new Point(List.of(), space.variantAt(new long[0], space.name()), null, null)
            : points.get(0);
    return new SweepPlan(
        subject,
        axes,
        points,
        points.stream()
            .filter(each -> each.values().equals(original))
            .findFirst()
            .orElse(fallback));
  }

  /** Whether the hash's seed is one of the things that vary. */
  public boolean variesHashSeed() {
    return points.get(0).hashSeed() != null;
  }

  private static void requireSweepable(
      String subject, Space space, List<Variation> all, List<Variation> varied) {
    List<String> names = all.stream().map(Variation::name).toList();
    if (space.isMixerSpace() && (!varied.isEmpty() || all.isEmpty())) {
      throw new InputException(
          "a mixer is swept by leaving operands open, as in '[20..40 ff51afd7ed558ccd 33]', and takes no --vary");
    }
    if (all.isEmpty()) {
      throw new InputException(
          subject + " leaves nothing open; say what to vary, as in --vary r=1..63");
    }
    if (all.size() > 2 || Set.copyOf(names).size() < names.size()) {
      throw new InputException(
          "a sweep varies one thing or two different ones, not " + String.join(", ", names));
    }
    long count = all.stream().mapToLong(each -> each.values().size()).reduce(1, (a, b) -> a * b);
    if (count > MOST_POINTS) {
      throw new InputException(
          "a sweep has at most %,d points, not %,d".formatted(MOST_POINTS, count));
    }
  }

  private static Variation listed(Dimension dimension) {
    if (dimension instanceof Dimension.Choice choice) {
      return new Variation(dimension.name(), choice.options().stream().distinct().toList());
    }
    if (dimension instanceof Dimension.Range range) {
      return new Variation(
          range.name(), Variation.parse("range=" + range.min() + ".." + range.max()).values());
    }
    throw new InputException(
        dimension.name()
            + " is left open to any constant, and a sweep grades every point; list its values, or search");
  }

  private static Point point(String subject, Space space, List<Variation> axes, List<String> values)
      throws IOException {
    long[] place = place(space, values);
    if (space.isMixerSpace()) {
      return new Point(values, null, space.mixerAt(place), null);
    }
    Map<String, String> edits = new LinkedHashMap<>();
    StringJoiner name = new StringJoiner("-").add(subject);
    StringJoiner description = new StringJoiner(" and ", subject + " with ", "");
    for (int i = 0; i < axes.size(); i++) {
      Variation axis = axes.get(i);
      String value = values.get(i);
      if (i >= place.length) {
        edits.put(axis.name(), value);
      }
      // The name is also a file's, so stages and notations go by their place in the list.
      boolean plain = axis.values().stream().allMatch(each -> each.matches("[\\w-]{1,20}"));
      name.add(axis.name()).add(plain ? value : Integer.toString(axis.values().indexOf(value) + 1));
      description.add(axis.name() + " = " + MessageText.oneLine(value));
    }
    String seed = edits.remove(Variation.HASH_SEED);
    Variant base = space.variantAt(place, subject);
    return new Point(
        values,
        VariantEdit.of(base, name.toString(), description.toString(), edits),
        null,
        seed == null ? null : WholeNumbers.parse(seed));
  }

  /** The value that leaves the variant computing what it did. Of seeds, that is 0. */
  private static @Nullable String original(Space space, Variation varied) throws IOException {
    if (varied.name().equals(Variation.HASH_SEED)) {
      return varied.values().stream()
          .filter(seed -> WholeNumbers.parse(seed) == 0)
          .findFirst()
          .orElse(null);
    }
    Variant base =
        space.variantAt(
            space.dimensions().stream()
                .mapToLong(each -> each instanceof Dimension.Range range ? range.min() : 0)
                .toArray(),
            space.name());
    for (String value : varied.values()) {
      if (VariantEdit.of(base, base.name(), value, Map.of(varied.name(), value))
          .fingerprint()
          .equals(base.fingerprint())) {
        return value;
      }
    }
    return null;
  }

  /**
   * The value on an open axis of the point that is a named mixer, or the variant that a space
   * extends.
   */
  private static @Nullable String unchanged(List<Point> points, Space space, int axis) {
    Set<Mixer> named = Mixer.names().stream().map(Mixer::parse).collect(toSet());
    return points.stream()
        .filter(
            point -> point.mixer() != null ? named.contains(point.mixer()) : isParent(space, point))
        .map(point -> point.values().get(axis))
        .findFirst()
        .orElse(null);
  }

  private static boolean isParent(Space space, Point point) {
    Variant variant = space.variantAt(place(space, point.values()), space.name());
    return variant.parent().isPresent() && variant.changes().isEmpty();
  }

  private static long[] place(Space space, List<String> values) {
    long[] place = new long[space.dimensions().size()];
    Arrays.setAll(
        place,
        i ->
            space.dimensions().get(i) instanceof Dimension.Choice choice
                ? choice.options().indexOf(values.get(i))
                : Long.parseLong(values.get(i)));
    return place;
  }
}
