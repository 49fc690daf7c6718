package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.variants.Weakness;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.isolation.WatchedHash;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Role;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A hash in a run. It holds a recipe and no code, so it can be sent to another JVM.
 *
 * @param name its name in the results
 * @param role why it is in the run
 * @param description what it is
 * @param width its output bits
 * @param seedWidth its seed bits
 * @param lazyDefinition its text, if it is a variant
 * @param arguments the words that name it on a command line
 * @param source where its code comes from
 */
public record Candidate(
    String name,
    Role role,
    String description,
    int width,
    int seedWidth,
    LazyDefinition lazyDefinition,
    List<String> arguments,
    HashSource source)
    implements Serializable {

  /** A variant, which a command line names as {@code argument}. */
  public static Candidate of(Variant variant, String argument) {
    return new Candidate(
        variant.name(),
        variant.control() ? Role.CONTROL : variant.peer() ? Role.PEER : Role.CANDIDATE,
        variant.description(),
        variant.width(),
        variant.seedWidth(),
        LazyDefinition.of(variant),
        List.of(argument),
        new HashSource.Compiled(variant.definition()));
  }

  /** A mixer, under its name if it has one, and otherwise under its notation. */
  public static Candidate of(Mixer mixer) {
    String notation = mixer.toString();
    String name =
        Mixer.names().stream()
            .filter(each -> Mixer.parse(each).equals(mixer))
            .findFirst()
            .orElse(notation);
    return new Candidate(
        name,
        Role.CANDIDATE,
        "The %d-bit mixer %s.".formatted(mixer.width(), notation),
        mixer.width(),
        0,
        LazyDefinition.NONE,
        List.of(name),
        new HashSource.MixerText(notation));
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
            .orElse(List.of()),
        variant.weaknesses().stream().map(Candidate::withWitness).toList());
  }

  private static String withWitness(Weakness weakness) {
    Function<String, String> shown = key -> key.isEmpty() ? "the empty key" : key;
    return "%s For example, %s and %s (hex) collide."
        .formatted(
            weakness.summary(), shown.apply(weakness.first()), shown.apply(weakness.second()));
  }

  /** Its text and what can be read from that, if it is a variant. The first call may be slow. */
  public @Nullable Definition definition() {
    return lazyDefinition.get();
  }

  /** Whether it is a mixer: a function of one word, and no hash of keys. */
  public boolean isMixer() {
    return source instanceof HashSource.MixerText;
  }

  /** Whether it is a user's own code, which runs only in a child JVM. */
  public boolean isUsersCode() {
    return source instanceof HashSource.Foreign;
  }

  /** Whether a call leaves Java. */
  public boolean isNative() {
    return source instanceof HashSource.Foreign foreign && foreign.shape().isNative();
  }

  /** Whether its key is a {@code long}. */
  public boolean takesNumbers() {
    return source instanceof HashSource.Foreign foreign && foreign.shape().takesNumbers();
  }

  /** Refuses a key of the user's that the hash could not be given as it is. */
  public void requireTakes(int keyLength) {
    if (keyLength != Long.BYTES && takesNumbers()) {
      throw new InputException(
          "%s takes a long, and a key has %d bytes, not 8; give numbers with --key-format long"
              .formatted(name, keyLength));
    }
  }

  /** Refuses the user's keys, if there are any and the hash could not be given them as they are. */
  public void requireTakes(@Nullable UserKeys keys) {
    for (int i = 0; keys != null && takesNumbers() && i < keys.size(); i++) {
      requireTakes(keys.length(i));
    }
  }

  /** Refuses keys that are to be hashed one and all, where a mixer takes only words. */
  public void requireHashes(UserKeys keys) {
    requireTakes(keys);
    int word = width / Byte.SIZE;
    for (int i = 0; isMixer() && i < keys.size(); i++) {
      InputException.require(
          keys.length(i) == word,
          "%s mixes words of %d bytes, and a key has %d; give such keys with --key-format %s",
          name,
          word,
          keys.length(i),
          word == Long.BYTES ? "long" : "hex");
    }
  }

  /** The bits of its seed's type, which may be more than are judged. */
  public int seedTypeBits() {
    return source instanceof HashSource.Foreign foreign ? foreign.shape().seedBits() : seedWidth;
  }

  /** The same hash for a seed that the user has fixed, of which it gets all that its type holds. */
  public Candidate withWholeSeed() {
    return new Candidate(
        name, role, description, width, seedTypeBits(), lazyDefinition, arguments, source);
  }

  /** What the hash gets of a seed that the user has fixed: the low bits of its seed width. */
  public long seedFrom(long given) {
    return seedWidth == 0 ? 0 : given & (-1L >>> -seedWidth);
  }

  /**
   * Loads the hash, in a {@link HashService} that was opened for this candidate. A user's hash that
   * gives one key two values fails in its first calls.
   */
  public TestedHash load(HangWatch watch) {
    return load(watch, true);
  }

  /** The same, where {@code mustRepeat} is false for a job that finds that out by itself. */
  public TestedHash load(HangWatch watch, boolean mustRepeat) {
    Hash64 hash = watch.during(source::load);
    return new TestedHash(
        isUsersCode() ? WatchedHash.of(hash, watch, mustRepeat) : hash, width, seedWidth);
  }

  /** The same hash under another name. */
  public Candidate named(String other) {
    return new Candidate(
        other, role, description, width, seedWidth, lazyDefinition, arguments, source);
  }
}
