package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashCalls;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.search.SpaceFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Facts about a variant are printed as comments, so that the output is itself a variant file. */
@Command(
    name = "show",
    description = "Show a variant's definition and properties, a mixer's inverse, or a space.",
    footer = {
      "  murmurlab show murmur64a-repaired",
      "  murmurlab show murmur3-32 > mine.toml",
      "  murmurlab show '16 7feb352d 15 846ca68b 16'",
      "  murmurlab show murmur64 > my-space.toml"
    })
public final class ShowCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "VARIANT",
      hideParamSyntax = true,
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS + " Also a mixer or a space.")
  private List<String> words = List.of();

  @Mixin private final HashOptions hashes = new HashOptions();

  @Override
  public Integer call() throws IOException {
    String name = String.join(" ", words);
    if (Candidates.isKnown(name) || Candidates.isUsersCode(name)) {
      showHash(hashes.resolve(name));
    } else if (isMixer(name)) {
      hashes.warnIfUnused(words);
      showMixer(Mixer.parse(name));
    } else {
      if (!SpaceFile.SHIPPED.contains(name)) {
        Candidates.file(name, "variant, mixer or space", knownNames());
      }
      showFile(SpaceFile.resolve(name), name);
    }
    return ExitStatus.DONE;
  }

  private static boolean isMixer(String name) {
    boolean inNotation = name.matches("(?s)\\s*(\\[.*|\\d+[\\s,].*|[A-Za-z]{3,5}[:,].*|not|bswap)");
    return Mixer.names().contains(name.toLowerCase(Locale.ROOT))
        || (inNotation && !name.endsWith(".toml"));
  }

  private static List<String> knownNames() {
    return Stream.of(Candidates.names(), Mixer.names(), SpaceFile.SHIPPED)
        .flatMap(List::stream)
        .toList();
  }

  private void showFile(SpaceFile file, String name) throws IOException {
    Space space = file.space();
    if (space.dimensions().isEmpty() && !space.isMixerSpace()) {
      showHash(hashes.resolve(name));
      return;
    }
    hashes.warnIfUnused(words);
    for (Dimension dimension : space.dimensions()) {
      fact("open", dimension.name() + ": " + extent(dimension));
    }
    out().print("\n" + file.text());
  }

  private static String extent(Dimension dimension) {
    if (dimension instanceof Dimension.Range range) {
      return range.min() + " to " + range.max();
    }
    if (dimension instanceof Dimension.Constant constant) {
      return "any " + (constant.odd() ? "odd " : "") + constant.width() + "-bit constant";
    }
    return "one of " + ((Dimension.Choice) dimension).options().size();
  }

  private void showHash(Candidate hash) {
    Definition definition = hash.definition();
    String verification;
    try (HashCalls calls = new HashCalls(hash)) {
      verification = calls.verificationCode();
    }
    fact("name", hash.name());
    fact("bits", hash.width() + " of output, " + hash.seedWidth() + " of seed");
    fact("verification", verification);
    if (definition == null) {
      fact("about", hash.description());
      return;
    }
    fact("fingerprint", definition.fingerprint());
    if (definition.parent() != null) {
      fact("parent", definition.parent());
    }
    definition.changes().forEach(change -> fact("changes", change));
    definition.warnings().forEach(warning -> fact("warning", warning));
    Objects.requireNonNullElse(definition.weaknesses(), List.<String>of())
        .forEach(weakness -> fact("weakness", weakness));
    List<String> pair = definition.seedIndependentCollision();
    fact(
        "collision",
        pair.isEmpty()
            ? "none found that holds under every seed"
            : String.join(" and ", pair) + " (hex), under every seed");
    out().print("\n" + definition.text());
  }

  private void showMixer(Mixer mixer) {
    out().printf("mixer    %s%n", mixer);
    out().printf("bits     %d%n", mixer.width());
    out()
        .printf(
            "inverse  %s%n",
            mixer
                .inverse()
                .map(Mixer::toString)
                .orElse("none: an even multiplier loses information"));
  }

  private void fact(String label, String text) {
    out().printf("# %-12s  %s%n", label, MessageText.oneLine(text));
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
