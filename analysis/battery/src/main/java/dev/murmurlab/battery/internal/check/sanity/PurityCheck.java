package dev.murmurlab.battery.internal.check.sanity;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.TestedHashException;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.Observation.Breach;
import dev.murmurlab.battery.internal.check.Observation.Rule;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sanity: a hash depends on its slice and its seed alone, and changes nothing.
 *
 * @param lengths each is tried at several offsets
 * @param repeats how many keys of the first 32 lengths are hashed twice, in different orders
 */
public record PurityCheck(String keys, Seeding seeding, List<Integer> lengths, int repeats)
    implements KeySetTrial {
  /** Stands for a chance of zero, since a finding's numbers are finite. */
  private static final double NEVER = -300;

  @Override
  public Set<Check> checks() {
    return Set.of(Check.SANITY);
  }

  @Override
  public double cost() {
    return 8.0 * lengths.stream().mapToLong(length -> length).sum() + 40.0 * repeats();
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    Law writes = new Law(Rule.NO_WRITES);
    Law state = new Law(Rule.NO_STATE);
    Law slice = new Law(Rule.OWN_SLICE);
    lengths.forEach(length -> trySlices(hash, length, writes, state, slice));
    tryReordering(hash, state);
    return List.of(writes.measurement(), state.measurement(), slice.measurement());
  }

  private void trySlices(GuardedHash hash, int length, Law writes, Law state, Law slice) {
    KeySetTrial.checkpoint();
    long seed = seeding.seed();
    byte[] original = KeyBuffer.allocate(length);
    KeyBuffer.putRandom(original, -MARGIN, original.length - Long.BYTES, seeding.salt() + length);
    HashInput input = new HashInput(original, length, seed);
    byte[] buffer = original.clone();
    long value = hash.value(buffer, MARGIN, length, seed);
    writes.record(
        Arrays.equals(buffer, original), () -> new Breach(Breach.Kind.WRITTEN, input, MARGIN));
    boolean repeated = value == hash.value(original.clone(), MARGIN, length, seed);
    state.record(repeated, () -> new Breach(Breach.Kind.TWO_HASHES, input, MARGIN));
    if (!repeated) {
      return;
    }
    for (int offset = MARGIN - Long.BYTES; offset <= MARGIN; offset++) {
      int moved = offset;
      for (int i = 0; i < buffer.length; i++) {
        buffer[i] = (byte) ~original[i];
      }
      System.arraycopy(original, MARGIN, buffer, offset, length);
      slice.record(
          value == hash.value(buffer, offset, length, seed),
          () -> new Breach(Breach.Kind.DIFFERS_AT_OFFSET, input, moved));
    }
    try {
      byte[] alone = Arrays.copyOfRange(original, MARGIN, MARGIN + length);
      slice.record(
          value == hash.value(alone, 0, length, seed),
          () -> new Breach(Breach.Kind.DIFFERS_ALONE, input, 0));
    } catch (TestedHashException e) {
      if (!(e.getCause() instanceof IndexOutOfBoundsException)) {
        throw e;
      }
      // The same key hashed well between margins, so this is a read past its ends.
      slice.record(false, () -> new Breach(Breach.Kind.OUT_OF_BOUNDS, input, 0));
    }
  }

  /** Hashes many inputs, then hashes them again backwards, to find state that shows rarely. */
  private void tryReordering(GuardedHash hash, Law state) {
    int[] shortest = lengths.stream().limit(32).mapToInt(length -> length).toArray();
    int drawnBytes = shortest[shortest.length - 1] + 17;
    byte[] buffer = KeyBuffer.allocate(drawnBytes);
    long[] values = new long[1 << 12];
    for (int first = 0; first < repeats(); first += values.length) {
      KeySetTrial.checkpoint();
      for (int step = 0; step < 2 * values.length; step++) {
        int index = Math.min(step, 2 * values.length - 1 - step);
        long drawn = Bits.scramble(seeding.salt() + first + index);
        int length = shortest[(int) (drawn >>> 59) % shortest.length];
        long seed = (drawn & 1) == 0 ? seeding.seed() : seeding.allowed(drawn);
        // The whole neighbourhood is redrawn, or a read past the end would pass for state.
        KeyBuffer.putRandom(buffer, 0, drawnBytes, drawn);
        long value = hash.value(buffer, MARGIN, length, seed);
        if (step == index) {
          values[index] = value;
        } else {
          state.record(
              value == values[index],
              () ->
                  new Breach(
                      Breach.Kind.CHANGED_LATER, new HashInput(buffer, length, seed), MARGIN));
        }
      }
    }
  }

  /** A rule that an ideal hash never breaks, and its first breach. */
  private static final class Law {
    private final Rule rule;
    private long tries;
    private long breaches;
    private @Nullable Breach first;

    Law(Rule rule) {
      this.rule = rule;
    }

    void record(boolean held, Supplier<Breach> evidence) {
      tries++;
      if (!held && breaches++ == 0) {
        first = evidence.get();
      }
    }

    Measurement measurement() {
      return new Measurement(
          Check.SANITY,
          tries,
          (double) breaches,
          0,
          (double) breaches / Math.max(1, tries),
          breaches == 0 ? 0 : NEVER,
          new Observation.Breaches(rule, first));
    }
  }
}
