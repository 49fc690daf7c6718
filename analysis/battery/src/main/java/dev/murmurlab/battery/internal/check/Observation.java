package dev.murmurlab.battery.internal.check;

import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a measurement is of, with the inputs or bits that would show a fault. A witness that takes a
 * pass over the keys is a supplier, which is asked only for a failure. It gives no inputs if the
 * hash does not repeat itself.
 */
public sealed interface Observation {
  /** This observation, whichever lane it was made on. */
  default Observation subject() {
    return this instanceof InLane in ? in.seen().subject() : this;
  }

  /** The inputs that show a failure, or none if only a whole key set does. */
  default List<HashInput> inputs() {
    return List.of();
  }

  /** There were only so many keys, and the check needs about {@code needed}. */
  record TooFewKeys(int keys, int needed) implements Observation {}

  /** The check does not apply to a hash of this shape. */
  enum Unsuited implements Observation {
    TOO_NARROW,
    NO_SEED,
    NO_SEED_TO_FLIP
  }

  /** Another observation, made on one lane of a 128-bit hash. */
  record InLane(HashLane lane, Observation seen) implements Observation {}

  /** Changes to an input that left its hash as it was, and the most persistent of them. */
  record Changes(Change change, @Nullable Ignored ignored) implements Observation {
    @Override
    public List<HashInput> inputs() {
      if (ignored == null) {
        return List.of();
      }
      HashInput input = ignored.input();
      return List.of(
          input,
          change == Change.ZEROS
              ? input.padded(ignored.amount())
              : input.flipped(ignored.amount(), change == Change.SEED_BIT));
    }
  }

  /** A kind of change. The amount that goes with it says which bit, or how many zeros. */
  enum Change {
    KEY_BIT,
    SEED_BIT,
    /** Zeros after the key or, for a negative amount, before it. */
    ZEROS
  }

  /** One change that had no effect on an input, and on all or only some others of its length. */
  record Ignored(int amount, boolean wholeByte, boolean always, HashInput input) {}

  /** Breaches of a rule that an ideal hash never breaks, and the first of them. */
  record Breaches(Rule rule, @Nullable Breach first) implements Observation {
    @Override
    public List<HashInput> inputs() {
      return first == null ? List.of() : List.of(first.input());
    }
  }

  /** What a pure function keeps to. */
  enum Rule {
    NO_WRITES,
    NO_STATE,
    OWN_SLICE
  }

  /** An input that broke a rule, and where it lay in its array. */
  record Breach(Breach.Kind kind, HashInput input, int offset) {
    /** What happened. */
    public enum Kind {
      WRITTEN,
      TWO_HASHES,
      CHANGED_LATER,
      DIFFERS_AT_OFFSET,
      DIFFERS_ALONE,
      OUT_OF_BOUNDS
    }
  }

  /**
   * How often one output bit, {@code low == high}, or exactly one of two followed an input bit, in
   * the inputs from number {@code first} on.
   *
   * @param screened the flips of that bit in the first stage
   * @param certainBits the bits of the change that are all but certain, for the key set's average
   *     flip
   */
  record Flips(
      FlipBases bases,
      int first,
      int inputBit,
      int low,
      int high,
      long odd,
      int screened,
      double certainBits)
      implements Observation {
    /** A cell that the first stage can just name needs about so many flips to fail. */
    public double reach() {
      return 2.0 * screened;
    }

    /** The first of the flips that were counted. */
    @Override
    public List<HashInput> inputs() {
      HashInput base = bases.input(first);
      return List.of(base, base.flipped(inputBit, bases.ofSeed()));
    }
  }

  /** How often two output bits differed in the hashes of random keys. */
  record BitPair(Pool pool, int low, int high, long differing) implements Observation {}

  /** Values that repeat in one part. The witness has the two inputs behind each of two XORs. */
  record Repeats(Pool pool, PoolView view, Part part, int bits, Supplier<List<HashInput>> witness)
      implements Observation {
    @Override
    public List<HashInput> inputs() {
      return witness.get();
    }
  }

  /** Two inputs of a pool that collided, and a further seed under which their keys did so again. */
  record CollidingPair(Pool pool, int bits, HashInput first, HashInput second, long seedAgain)
      implements Observation {
    @Override
    public List<HashInput> inputs() {
      return List.of(first, second, first.under(seedAgain), second.under(seedAgain));
    }
  }

  /** The part of a value in which repeats are counted. */
  enum Part {
    ALL,
    HIGH,
    LOW,
    GRID_ADDRESS
  }

  /**
   * Chi-square over some bins, and the bin that is furthest from the mean. Only one that may fail
   * has an excerpt.
   */
  record Spread(
      Pool pool, PoolView view, Bins bins, int oddest, int inOddest, @Nullable BinExcerpt excerpt)
      implements Observation {}

  /** What values are sorted by. Only a window of bits has a {@code bottom} and a {@code top}. */
  record Bins(Bins.Kind kind, int count, int bottom, int top) {
    /** A window of bits, or a part of the prime grid. */
    public enum Kind {
      WINDOW,
      ROWS,
      COLUMNS,
      CELLS,
      BIT_POSITIONS
    }
  }

  /** Absent keys that a filter claimed. */
  record FalsePositives(Pool pool) implements Observation {}

  /** The bits set in a filter of so many. */
  record BitsSet(Pool pool, long bits) implements Observation {}

  /** The linearly independent output bits, and the mask of a set whose XOR never changed. */
  record Rank(int length, long seed, BigInteger mask) implements Observation {}

  /** Trails of random keys that ran into each other. */
  record MergedTrails(int length, long seed, int bits, Supplier<List<HashInput>> witness)
      implements Observation {
    @Override
    public List<HashInput> inputs() {
      return witness.get();
    }
  }
}
