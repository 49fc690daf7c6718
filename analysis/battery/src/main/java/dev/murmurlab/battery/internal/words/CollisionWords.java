package dev.murmurlab.battery.internal.words;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.PoolView;
import java.util.List;

/** Words for the collisions check's measurements. */
public final class CollisionWords {
  /** Marks the measure of one pair of keys that was hashed again. */
  public static final String OF_ONE_PAIR = " under further seeds";

  private CollisionWords() {}

  static Wording of(
      Measurement measured, Observation.Repeats repeats, List<HashInput> inputs, Terms terms) {
    String part =
        switch (repeats.part()) {
          case ALL -> "all " + repeats.bits() + " bits";
          case HIGH -> "high " + repeats.bits() + " bits";
          case LOW -> "low " + repeats.bits() + " bits";
          case GRID_ADDRESS -> "grid address";
        };
    String measure = part + repeats.view().label();
    // Two XORs of hashes may be the same though no two of the hashes are.
    boolean hashes = repeats.view().equals(PoolView.HASHES);
    return new Wording(
        measure,
        format(
            "%,d %s in %s, against %s expected, for %s",
            (long) measured.observed(),
            hashes ? "collisions" : "repeats",
            measure,
            Phrases.mean(measured.expected()),
            repeats.pool().name()),
        hashes ? "too many keys collide" : "the XOR of two related hashes repeats too often",
        () -> agreement(inputs, part, terms));
  }

  static Wording of(Measurement measured, Observation.MergedTrails trails, List<HashInput> inputs) {
    String part = "all " + trails.bits() + " bits";
    return new Wording(
        part,
        format(
            "%,d collisions found, against %s expected, for %,d random %d-byte keys under seed 0x%x",
            (long) measured.observed(),
            Phrases.mean(measured.expected()),
            measured.samples(),
            trails.length(),
            trails.seed()),
        "the output has too little entropy",
        () -> agreement(inputs, part, Terms.HASH));
  }

  static Wording of(Measurement measured, Observation.CollidingPair pair) {
    String part = "all " + pair.bits() + " bits";
    return new Wording(
        part + OF_ONE_PAIR,
        format(
            "two keys that collided did so again under %,d of %,d further seeds, for %s",
            (long) measured.observed(), measured.samples(), pair.pool().name()),
        "the same keys collide under many seeds",
        () ->
            format(
                "%s, and again under seed 0x%x",
                agreement(List.of(pair.first(), pair.second()), part, Terms.HASH),
                pair.seedAgain()));
  }

  private static String agreement(List<HashInput> witness, String part, Terms terms) {
    List<String> inputs = witness.stream().map(terms::input).toList();
    return switch (inputs.size()) {
      case 0 -> "no collision came again when the keys were hashed again";
      case 2 -> format("%s and %s agree in %s", inputs.get(0), inputs.get(1), part);
      default ->
          format(
              "the XOR of the hashes of %s and %s, and that of %s and %s, agree in %s",
              inputs.get(0), inputs.get(1), inputs.get(2), inputs.get(3), part);
    };
  }
}
