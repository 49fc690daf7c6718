package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.results.Definition;
import dev.murmurlab.workbench.internal.results.Role;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hash in a run. It holds a recipe and no code, so it can be sent to another JVM.
 *
 * @param name its name in the results
 * @param role why it is in the run
 * @param description what it is
 * @param width its output bits
 * @param seedWidth its seed bits
 * @param definition its text, if it is a variant
 * @param arguments the words that name it on a command line
 * @param source where its code comes from
 */
public record Candidate(
    String name,
    Role role,
    String description,
    int width,
    int seedWidth,
    @Nullable Definition definition,
    List<String> arguments,
    HashSource source)
    implements Serializable {

  /** A variant, which a command line names as {@code argument}. */
  public static Candidate of(Variant variant, String argument) {
    return new Candidate(
        variant.name(),
        variant.control() ? Role.CONTROL : Role.CANDIDATE,
        variant.description(),
        variant.width(),
        variant.seedWidth(),
        definitionOf(variant),
        List.of(argument),
        new HashSource.Compiled(variant.definition()));
  }

  static Definition definitionOf(Variant variant) {
    return new Definition(
        variant.definition(),
        variant.fingerprint(),
        variant.parent().orElse(null),
        variant.changes(),
        variant.warnings(),
        variant
            .seedIndependentCollision()
            .map(pair -> List.of(pair.first(), pair.second()))
            .orElse(List.of()));
  }

  /** Loads the hash, for the battery. */
  public TestedHash load() {
    return new TestedHash(source.load(), width, seedWidth);
  }
}
