package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.LongStream;

/**
 * Plants one fault at a time in an ideal hash, and prints the smallest size, in steps of √2, at
 * which the profile that the argument names finds it under each of five seeds.
 */
public final class BatteryPower {
  private static final IdealHash IDEAL = new IdealHash();
  private static final int SEEDS = 5;

  private final Battery battery;

  private BatteryPower(Profile profile) {
    battery = Battery.of(profile).withThreads(1);
  }

  /** Prints one column of the manual's table. */
  public static void main(String[] arguments) {
    Profile profile = Profile.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    BatteryPower power = new BatteryPower(profile);
    // Each search starts below what the profile's sample sizes can show.
    double start =
        switch (profile) {
          case QUICK -> 0x1p-6;
          case STANDARD -> 0x1p-9;
          case DEEP -> 0x1p-10;
        };
    long pair = (1L << 9) | (1L << 30);
    System.out.println("| Fault | " + arguments[0] + " |\n|---|---|");
    power.bias("avalanche", "key-flips-8", "one cell", 2 * start, size -> tied(20, 1L << 9, size));
    power.bias("independence", "key-flips-8", "one cell", 2 * start, size -> tied(20, pair, size));
    power.bias("independence", "key-flips-8", "edge bit", start, size -> tied(63, pair, size));
    power.bias("distribution", "random", "one output bit", start / 4, BatteryPower::leaning);
    int bits =
        switch (profile) {
          case QUICK -> 44;
          case STANDARD -> 54;
          case DEEP -> 57;
        };
    while (!power.finds("collisions", "trails", narrowed(bits))) {
      bits--;
    }
    System.out.println("| collisions, bits of entropy | " + bits + " |");
  }

  private void bias(
      String check, String keys, String where, double start, DoubleFunction<Hash64> fault) {
    double size = start;
    while (size < 1 && !finds(check, keys, fault.apply(size))) {
      size *= Math.sqrt(2);
    }
    System.out.printf(Locale.ROOT, "| %s, %s | %.2g |%n", check, where, size);
  }

  private boolean finds(String check, String keys, Hash64 hash) {
    Battery one = battery.only(Set.of(check), Set.of(keys));
    return LongStream.range(0, SEEDS)
        .parallel()
        .noneMatch(seed -> one.withSeed(seed).run(TestedHash.of(hash)).passed());
  }

  /** For a share of the keys, flipping one input bit keeps the parity of some output bits. */
  private static Hash64 tied(int inputBit, long outputs, double share) {
    return (key, offset, length, seed) -> {
      long value = IDEAL.hash(key, offset, length, seed);
      int flag = 1 << (inputBit & 7);
      if ((key[offset + inputBit / 8] & flag) == 0 || !drawn(value, share)) {
        return value;
      }
      byte[] partner = Arrays.copyOfRange(key, offset, offset + length);
      partner[inputBit / 8] ^= (byte) flag;
      int odd = Long.bitCount((value ^ IDEAL.hash(partner, 0, length, seed)) & outputs) & 1;
      return value ^ (odd * Long.lowestOneBit(outputs));
    };
  }

  /** For a share of the keys, one output bit is set. */
  private static Hash64 leaning(double share) {
    return (key, offset, length, seed) -> {
      long value = IDEAL.hash(key, offset, length, seed);
      return drawn(value, share) ? value | 1L << 41 : value;
    };
  }

  private static Hash64 narrowed(int bits) {
    return (key, offset, length, seed) -> spread(IDEAL.hash(key, offset, length, seed) >>> -bits);
  }

  private static boolean drawn(long value, double share) {
    return (spread(value) >>> 11) * 0x1p-53 < share;
  }

  private static long spread(long value) {
    long x = value * 0x9e3779b97f4a7c15L;
    return (x ^ (x >>> 32)) * 0xd1342543de82ef95L;
  }
}
