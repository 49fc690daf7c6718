package dev.murmurlab.workbench.internal.candidate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.results.subject.Role;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The definitions of the hashes that the filter ships. */
public final class Promoted {
  /** The name of the latest one, on a command line and in results. */
  public static final String NAME = "promoted";

  private Promoted() {}

  /** The name of the class-path resource that defines a promoted hash. */
  public static String resource(int number) {
    return "dev/murmurlab/workbench/promoted/" + number + ".toml";
  }

  /** The number of the hash that new filters use. */
  public static int latest() {
    String id = GridFilter.create(1, 0.5).hashId();
    return Integer.parseInt(id.substring(id.indexOf(':') + 1));
  }

  /** The name that stands for one promoted hash for good, as commands that repeat a result need. */
  static String numbered(int number) {
    return NAME + "-" + number;
  }

  /** The number of the hash that an argument names, if it is a promoted one. */
  static OptionalInt numberOf(String argument) {
    return argument.equals(NAME)
        ? OptionalInt.of(latest())
        : IntStream.rangeClosed(1, latest())
            .filter(number -> numbered(number).equals(argument))
            .findAny();
  }

  /** The variant that a promoted class was emitted from. */
  public static Variant variant(int number) {
    try {
      String text =
          Resources.toString(Resources.getResource(Promoted.class, "/" + resource(number)), UTF_8);
      return Variant.parse(text, NAME);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The default hash of new filters. */
  public static Candidate candidate() {
    Variant variant = variant(latest());
    return new Candidate(
        NAME,
        Role.INCUMBENT,
        "The hash of our filters: number %d, promoted from %s.".formatted(latest(), variant.name()),
        variant.width(),
        variant.seedWidth(),
        LazyDefinition.of(variant),
        List.of(numbered(latest())),
        new HashSource.Shipped());
  }
}
