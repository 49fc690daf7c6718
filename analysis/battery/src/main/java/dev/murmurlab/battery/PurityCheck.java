package dev.murmurlab.battery;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Sanity: a hash depends on its slice and its seed alone, and changes nothing. */
record PurityCheck(Effort effort, Function<String, Seeding> seedings) implements Trial {
  /** Stands for a chance of zero, since a finding's numbers are finite. */
  private static final double NEVER = -300;

  @Override
  public String keys() {
    return "slices";
  }

  @Override
  public Set<Check> checks() {
    return Set.of(Check.SANITY);
  }

  @Override
  public double cost() {
    return 4.0 * longest() * longest() + 40.0 * repeats();
  }

  private int longest() {
    return effort.pick(520, 2100, 8300);
  }

  private int repeats() {
    return effort.pick(1 << 17, 1 << 21, 1 << 24);
  }

  @Override
  public Result run(TestedHash hash, Set<Check> wanted) {
    Seeding seeding = seedings.apply(keys());
    Law writes = new Law("writes", "the hash writes to its input", "changed the array");
    Law state = new Law("repeats", "the hash keeps state between calls", "gave another hash");
    Law slice =
        new Law("slice bounds", "the hash reads outside its slice", "depended on the surroundings");
    IntStream.concat(IntStream.rangeClosed(0, longest()), IntStream.of(16_411, 65_539))
        .forEach(length -> trySlices(hash, seeding, length, writes, state, slice));
    tryReordering(hash, seeding, state);
    return new Result(
        List.of(writes.measurement(), state.measurement(), slice.measurement()), Map.of());
  }

  private static void trySlices(
      TestedHash hash, Seeding seeding, int length, Law writes, Law state, Law slice) {
    Trial.checkpoint();
    long seed = seeding.seed();
    byte[] original = KeyBuffer.allocate(length);
    KeyBuffer.putRandom(original, -MARGIN, original.length - Long.BYTES, seeding.salt() + length);
    Supplier<String> input = () -> Words.input(original, MARGIN, length, seed);
    byte[] buffer = original.clone();
    long value = hash.value(buffer, MARGIN, length, seed);
    writes.record(Arrays.equals(buffer, original), () -> "hashing " + input.get() + " changed it");
    boolean repeated = value == hash.value(original.clone(), MARGIN, length, seed);
    state.record(repeated, () -> input.get() + " gave two hashes in a row");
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
          () -> input.get() + " hashes differently at offset " + moved + " among other bytes");
    }
    try {
      byte[] alone = Arrays.copyOfRange(original, MARGIN, MARGIN + length);
      slice.record(
          value == hash.value(alone, 0, length, seed),
          () -> input.get() + " hashes differently in an array of its own");
    } catch (IndexOutOfBoundsException e) {
      // The same key hashed well between margins, so this is a read past its ends.
      slice.record(false, () -> input.get() + " is read out of bounds in an array of its own");
    }
  }

  /** Hashes many inputs, then hashes them again backwards, to find state that shows rarely. */
  private void tryReordering(TestedHash hash, Seeding seeding, Law state) {
    byte[] buffer = KeyBuffer.allocate(MARGIN);
    long[] values = new long[1 << 12];
    for (int first = 0; first < repeats(); first += values.length) {
      Trial.checkpoint();
      for (int step = 0; step < 2 * values.length; step++) {
        int index = Math.min(step, 2 * values.length - 1 - step);
        long drawn = Bits.scramble(seeding.salt() + first + index);
        int length = (int) (drawn >>> 59);
        long seed = (drawn & 1) == 0 ? seeding.seed() : drawn & seeding.seedMask();
        // The whole neighbourhood is redrawn, or a read past the end would pass for state.
        KeyBuffer.putRandom(buffer, 0, 48, drawn);
        long value = hash.value(buffer, MARGIN, length, seed);
        if (step == index) {
          values[index] = value;
        } else {
          state.record(
              value == values[index],
              () -> Words.input(buffer, MARGIN, length, seed) + " changed after other calls");
        }
      }
    }
  }

  /** A rule that an ideal hash never breaks, and its first breach. */
  private static final class Law {
    private final String measure;
    private final String fault;
    private final String breach;
    private long tries;
    private long breaches;
    private String witness = "";

    Law(String measure, String fault, String breach) {
      this.measure = measure;
      this.fault = fault;
      this.breach = breach;
    }

    void record(boolean held, Supplier<String> evidence) {
      tries++;
      if (!held && breaches++ == 0) {
        witness = evidence.get();
      }
    }

    Measurement measurement() {
      return new Measurement(
          Check.SANITY,
          measure,
          tries,
          (double) breaches,
          0,
          (double) breaches / Math.max(1, tries),
          breaches == 0 ? 0 : NEVER,
          Words.format("%,d of %,d calls %s", breaches, tries, breach),
          fault,
          () -> witness);
    }
  }
}
