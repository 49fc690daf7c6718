package dev.murmurlab.battery.internal.words;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import java.util.function.Supplier;

/** Words for the sanity check's measurements. */
final class SanityWords {
  private SanityWords() {}

  static Wording of(Measurement measured, Observation.Changes changes) {
    Observation.Change change = changes.change();
    Observation.Ignored ignored = changes.ignored();
    String measure =
        switch (change) {
          case KEY_BIT -> "key bits";
          case SEED_BIT -> "seed bits";
          case ZEROS -> "added zeros";
        };
    String tries =
        switch (change) {
          case KEY_BIT -> "flips of a key bit";
          case SEED_BIT -> "flips of a seed bit";
          case ZEROS -> "additions of zero bytes";
        };
    return new Wording(
        measure,
        format(
            "%,d of %,d %s left the hash as it was",
            (long) measured.observed(), measured.samples(), tries),
        ignored == null ? "" : fault(change, ignored),
        () -> ignored == null ? "" : witness(change, ignored));
  }

  private static String fault(Observation.Change change, Observation.Ignored ignored) {
    String what =
        switch (change) {
          case KEY_BIT -> ignored.wholeByte() ? "input bytes" : "input bits";
          case SEED_BIT -> "seed bits";
          case ZEROS -> "added zero bytes";
        };
    return "the hash ignores " + what + (ignored.always() ? "" : " of some keys");
  }

  private static String witness(Observation.Change change, Observation.Ignored ignored) {
    int amount = ignored.amount();
    String what =
        switch (change) {
          case KEY_BIT ->
              (ignored.wholeByte() ? "" : "bit " + (amount & 7) + " of ") + "byte " + amount / 8;
          case SEED_BIT -> "seed bit " + amount;
          case ZEROS -> (amount < 0 ? "prepending " : "appending ") + Math.abs(amount) + " zero(s)";
        };
    return format(
        "%s has no effect on a %d-byte key, such as %s",
        what, ignored.input().length(), Phrases.input(ignored.input()));
  }

  static Wording of(Measurement measured, Observation.Breaches breaches) {
    Observation.Breach first = breaches.first();
    Supplier<String> witness = () -> first == null ? "" : witness(first);
    String calls = format("%,d of %,d calls ", (long) measured.observed(), measured.samples());
    return switch (breaches.rule()) {
      case NO_WRITES ->
          new Wording(
              "writes", calls + "changed the array", "the hash writes to its input", witness);
      case NO_STATE ->
          new Wording(
              "repeats",
              calls + "gave another hash",
              "the hash keeps state between calls",
              witness);
      case OWN_SLICE ->
          new Wording(
              "slice bounds",
              calls + "depended on the surroundings",
              "the hash reads outside its slice",
              witness);
    };
  }

  private static String witness(Observation.Breach breach) {
    String input = Phrases.input(breach.input());
    return switch (breach.kind()) {
      case WRITTEN -> "hashing " + input + " changed it";
      case TWO_HASHES -> input + " gave two hashes in a row";
      case CHANGED_LATER -> input + " changed after other calls";
      case DIFFERS_AT_OFFSET ->
          input + " hashes differently at offset " + breach.offset() + " among other bytes";
      case DIFFERS_ALONE -> input + " hashes differently in an array of its own";
      case OUT_OF_BOUNDS -> input + " is read out of bounds in an array of its own";
    };
  }
}
