package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.variants.internal.Spelling;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.results.subject.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Resolves VARIANT arguments. A known name comes before a file of that name.
 *
 * @param settings what is known of the user's own code
 */
public record Candidates(HashSettings settings) {
  /** How a mixer's notation starts: a bracket, a shift and a separator, or an operation. */
  private static final Pattern NOTATION =
      Pattern.compile(
          "\\s*(\\[|\\d+[\\s,]|(?i:bits|xor[lr]?|mul|addl?|subl|rot):|(?i:not|bswap)\\s*,)");

  private static final Candidate IDEAL =
      new Candidate(
          "ideal",
          Role.CONTROL,
          "A cryptographic hash that stands in for a random function: what a pass looks like.",
          Long.SIZE,
          Long.SIZE,
          LazyDefinition.NONE,
          List.of("ideal"),
          new HashSource.Ideal());

  /** Every known name: the promoted hash, the catalogue, the ideal control and the peers. */
  public static List<String> names() {
    return Stream.of(
            Stream.of(Promoted.NAME), Catalogue.names().stream(), builtIn().map(Candidate::name))
        .flatMap(names -> names)
        .toList();
  }

  /** Whether an argument is one of those names, or that of a promoted hash with its number. */
  public static boolean isKnown(String argument) {
    return names().contains(argument) || Promoted.numberOf(argument).isPresent();
  }

  /** Whether an argument names a user's Java or native code. */
  public static boolean isUsersCode(String argument) {
    return UsersHashes.isNamedBy(argument);
  }

  /** The candidates of one run: each once, and each under a name of its own. */
  public List<Candidate> field(List<String> arguments) throws IOException {
    return field(arguments, false);
  }

  /** The same, for a command that judges mixers as well as hashes. */
  public List<Candidate> subjects(List<String> arguments) throws IOException {
    return field(arguments, true);
  }

  /** Whether an argument is a mixer's name or notation, and names no hash and no file. */
  public static boolean isMixer(String argument) {
    boolean named = Mixer.names().contains(argument.toLowerCase(Locale.ROOT));
    return (named || NOTATION.matcher(argument).lookingAt())
        && !isKnown(argument)
        && !isUsersCode(argument)
        && !new File(argument).isFile();
  }

  private List<Candidate> field(List<String> arguments, boolean withMixers) throws IOException {
    Map<String, Candidate> field = new LinkedHashMap<>();
    for (String argument : new LinkedHashSet<>(arguments)) {
      Candidate candidate =
          withMixers && isMixer(argument) ? Candidate.of(Mixer.parse(argument)) : resolve(argument);
      Candidate earlier = field.putIfAbsent(candidate.name(), candidate);
      if (earlier != null && !earlier.source().equals(candidate.source())) {
        throw new InputException(
            "%s and %s are both named %s; give each variant a name of its own"
                .formatted(
                    earlier.arguments().get(0), argument, MessageText.quote(candidate.name())));
      }
    }
    return List.copyOf(field.values());
  }

  /** Any hash that a command line can name. */
  public Candidate resolve(String argument) throws IOException {
    if (isUsersCode(argument)) {
      return UsersHashes.candidate(argument, settings);
    }
    if (Promoted.numberOf(argument).orElse(0) == Promoted.latest()) {
      return Promoted.candidate();
    }
    Optional<Candidate> builtIn =
        builtIn().filter(each -> each.name().equals(argument)).findFirst();
    return builtIn.isPresent() ? builtIn.get() : Candidate.of(variant(argument), argument);
  }

  /** A hash that is written in the variant language; any other is refused. */
  public static Variant variant(String argument) throws IOException {
    if (isUsersCode(argument) || builtIn().anyMatch(each -> each.name().equals(argument))) {
      throw new InputException(
          MessageText.quote(argument) + " is compiled code, and has no variant definition");
    }
    OptionalInt promoted = Promoted.numberOf(argument);
    if (promoted.isPresent()) {
      return Promoted.variant(promoted.getAsInt());
    }
    return Catalogue.names().contains(argument)
        ? Catalogue.variant(argument)
        : Variant.read(file(argument, "variant", names()));
  }

  /** The file that an argument names, given that it is none of the {@code known} names. */
  public static Path file(String argument, String kind, List<String> known) {
    Path file = Path.of(argument);
    if (argument.isEmpty() || !Files.exists(file)) {
      throw new InputException(
          "'%s' is neither a known %s nor a file%s"
              .formatted(MessageText.oneLine(argument), kind, Spelling.suggest(argument, known)));
    }
    return file;
  }

  private static Stream<Candidate> builtIn() {
    return Stream.concat(Stream.of(IDEAL), Arrays.stream(Peer.values()).map(Peer::candidate));
  }
}
