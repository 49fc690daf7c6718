package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.foreign.jvm.JavaHash;
import dev.murmurlab.workbench.internal.io.KeyFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The options of every command that can run a user's Java or native code. */
public final class HashOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description = "The folders and jars that hold a java:CLASS#METHOD.")
  private String classpath = "";

  @Option(
      names = "--width",
      paramLabel = "BITS",
      description =
          "The output bits of your own code: 32, 64 or 128 (default: by its type; 64 in a library).")
  private @Nullable Integer width;

  @Option(
      names = "--seed-width",
      paramLabel = "BITS",
      description = "The low seed bits that it uses, 0 to 64 (default: as many as it returns).")
  private @Nullable Integer seedWidth;

  /**
   * The hashes that these names stand for, each once. Warns about options that none of them uses.
   */
  public List<Candidate> field(List<String> names) throws IOException {
    return checked(new Candidates(settings()).field(names), names);
  }

  /** The same, where a name may also stand for a mixer. */
  public List<Candidate> subjects(List<String> names) throws IOException {
    return checked(new Candidates(settings()).subjects(names), names);
  }

  /** The same, with one for every name, even where two are called alike. */
  public List<Candidate> each(List<String> names) throws IOException {
    List<Candidate> all = new ArrayList<>();
    for (String name : names) {
      all.addAll(new Candidates(settings()).subjects(List.of(name)));
    }
    return checked(all, names);
  }

  private List<Candidate> checked(List<Candidate> field, List<String> names) {
    warnIfUnused(names);
    for (Candidate hash : field) {
      if (hash.source() instanceof HashSource.Foreign foreign) {
        if (foreign.shape().doubt() != null) {
          OptionWarnings.warn(command, foreign.shape().doubt());
        }
        if (seedWidth != null && seedWidth > hash.seedWidth()) {
          OptionWarnings.warn(
              command,
              "--seed-width is %d, but %s takes %d seed bits"
                  .formatted(seedWidth, hash.name(), hash.seedWidth()));
        }
      }
    }
    ParseResult given = command.commandLine().getParseResult();
    boolean seedIsFixed =
        given.hasMatchedOption(command.name().equals("hash") ? "--seed" : "--hash-seed");
    return seedIsFixed && seedWidth == null
        ? field.stream().map(Candidate::withWholeSeed).toList()
        : field;
  }

  /** The hash that one name stands for. */
  public Candidate resolve(String name) throws IOException {
    return field(List.of(name)).get(0);
  }

  /** Warns about options that apply to none of these names. */
  public void warnIfUnused(List<String> names) {
    if (names.stream().noneMatch(name -> name.startsWith(JavaHash.PREFIX))) {
      OptionWarnings.ignored(command, "it is for a java: hash", "--classpath");
    }
    if (names.stream().noneMatch(Candidates::isUsersCode)) {
      OptionWarnings.ignored(
          command,
          "it is for Java and native code; a variant's file states its own",
          "--width",
          "--seed-width");
    }
  }

  /** The names, followed by these options as they were given. */
  public List<String> arguments(List<String> names) {
    return settings().after(names);
  }

  private HashSettings settings() {
    OptionSpec option = command.findOption("--key-length");
    Integer keyLength = option == null ? null : option.getValue();
    // The battery refuses a length past its limits, in words of its own.
    boolean usable = keyLength != null && keyLength >= 0 && keyLength <= KeyFile.LONGEST_LINE;
    return new HashSettings(classpath, seedWidth, width, usable ? keyLength : null);
  }
}
