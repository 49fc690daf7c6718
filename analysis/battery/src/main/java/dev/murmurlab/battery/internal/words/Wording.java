package dev.murmurlab.battery.internal.words;

import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.HashInput;
import java.util.List;
import java.util.function.Supplier;

/**
 * A measurement in words.
 *
 * @param measure what was measured
 * @param account the numbers
 * @param fault what it would mean if they were not chance
 * @param witness the keys or bits that show the fault, to be asked for only if it failed
 */
public record Wording(String measure, String account, String fault, Supplier<String> witness) {
  /** Puts any measurement into words, given the inputs of its witness if it failed. */
  public static Wording of(Measurement measured, List<HashInput> inputs, Terms terms) {
    Observation seen = measured.observation();
    if (seen instanceof Observation.TooFewKeys few) {
      return none(
          Phrases.format(
              "too few keys to judge: %,d, and this needs about %,d", few.keys(), few.needed()));
    } else if (seen instanceof Observation.Unsuited reason) {
      return none(
          switch (reason) {
            case TOO_NARROW -> "the hash is too narrow for a filter";
            case NO_SEED -> "the hash takes no seed";
            case NO_SEED_TO_FLIP -> "the hash takes no seed, so there is none to flip";
          });
    } else if (seen instanceof Observation.InLane in) {
      Wording words = of(measured.of(in.seen()), inputs, terms);
      return in.lane() == HashLane.WHOLE ? words : words.in(in.lane());
    } else if (seen instanceof Observation.Changes changes) {
      return SanityWords.of(measured, changes);
    } else if (seen instanceof Observation.Breaches breaches) {
      return SanityWords.of(measured, breaches);
    } else if (seen instanceof Observation.Flips flips) {
      return BitWords.of(measured, flips, terms);
    } else if (seen instanceof Observation.Rank rank) {
      return BitWords.of(measured, rank, terms);
    } else if (seen instanceof Observation.BitPair pair) {
      return BitWords.of(measured, pair);
    } else if (seen instanceof Observation.CollidingPair pair) {
      return CollisionWords.of(measured, pair);
    } else if (seen instanceof Observation.Repeats repeats) {
      return CollisionWords.of(measured, repeats, inputs, terms);
    } else if (seen instanceof Observation.MergedTrails trails) {
      return CollisionWords.of(measured, trails, inputs);
    } else if (seen instanceof Observation.Spread spread) {
      return SpreadWords.of(measured, spread);
    } else if (seen instanceof Observation.FalsePositives claimed) {
      return SpreadWords.of(measured, claimed);
    } else if (seen instanceof Observation.BitsSet set) {
      return SpreadWords.of(measured, set);
    }
    throw new AssertionError("no words for " + seen);
  }

  /** The title of a measurement's picture. */
  public static String title(Observation seen, CountMatrix picture, Terms terms) {
    if (seen instanceof Observation.Flips flips) {
      return title(flips.bases(), flips.inputBit(), picture, terms);
    } else if (seen instanceof Observation.Spread spread) {
      return SpreadWords.title(spread);
    } else if (seen instanceof Observation.InLane in) {
      return title(in.seen(), picture, terms) + ", in " + name(in.lane());
    }
    throw new AssertionError("no title for " + seen);
  }

  /** The title of a picture of flips. One of pairs is for one input bit. */
  public static String title(FlipBases bases, int inputBit, CountMatrix picture, Terms terms) {
    return BitWords.title(bases, inputBit, picture, terms);
  }

  /** The title of the bins in which a measurement of distribution failed. */
  public static String binsTitle(Observation seen) {
    if (seen instanceof Observation.Spread spread) {
      return SpreadWords.binsTitle(spread);
    } else if (seen instanceof Observation.BitPair pair) {
      return Phrases.format(
          "Hashes in which output bits %d and %d agree (bin 0) and differ (bin 1), for %s",
          pair.low(), pair.high(), pair.pool().name());
    } else if (seen instanceof Observation.InLane in) {
      return binsTitle(in.seen()) + ", in " + name(in.lane());
    }
    throw new AssertionError("no bins in " + seen);
  }

  private Wording in(HashLane lane) {
    String where = "in " + name(lane);
    return new Wording(
        measure + " " + where, where + ", " + account, fault, () -> where + ", " + witness.get());
  }

  private static String name(HashLane lane) {
    return switch (lane) {
      case WHOLE -> "the whole hash";
      case FIRST_HALF -> "the first half";
      case SECOND_HALF -> "the second half";
      case XOR_OF_HALVES -> "the XOR of the halves";
    };
  }

  private static Wording none(String reason) {
    return new Wording("none", reason, "", () -> "");
  }
}
