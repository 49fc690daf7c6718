package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.sanity.PurityCheck;
import dev.murmurlab.battery.internal.check.sanity.SensitivityCheck;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.SanitySizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The key sets of the sanity check. */
record SanityPlan(Effort effort, RunSeeds seeds) {
  private static final List<Integer> LONG =
      List.of(511, 512, 513, 1000, 1023, 1024, 1025, 2048, 4099, 8192, 16_411, 65_543, 300_007);

  KeySetTrial shortKeys() {
    int longest = effort.isGlance() ? 33 : 64;
    String name = "short-keys";
    return new SensitivityCheck(
        name, seeds.of(name), lengths(0, longest), longest, longest, 0, !effort.isGlance(), true);
  }

  KeySetTrial slices() {
    String name = "slices";
    List<Integer> lengths = new ArrayList<>(lengths(0, SanitySizes.SLICE_LENGTH.in(effort)));
    lengths.addAll(List.of(16_411, 65_539));
    return new PurityCheck(name, seeds.of(name), lengths, SanitySizes.REPEATS.in(effort));
  }

  /** Both kinds of trial at the one length that a hash takes, with several keys if it is short. */
  List<KeySetTrial> oneLength(int length) {
    List<Integer> keys =
        Collections.nCopies(effort.isGlance() ? 1 : Math.max(1, 512 / length), length);
    int repeats = effort.isGlance() ? 0 : SanitySizes.REPEATS.in(effort) / Math.max(1, length / 32);
    return List.of(
        new SensitivityCheck(
            "one-length", seeds.of("one-length"), keys, length, length, 0, true, false),
        new PurityCheck("slices", seeds.of("slices"), List.of(length), repeats));
  }

  KeySetTrial everyLength() {
    String name = "every-length";
    return new SensitivityCheck(
        name,
        seeds.of(name),
        lengths(65, SanitySizes.EVERY_LENGTH.in(effort)),
        SanitySizes.EVERY_BIT.in(effort),
        SanitySizes.EVERY_BYTE.in(effort),
        SanitySizes.SAMPLED_BYTES.in(effort),
        false,
        true);
  }

  KeySetTrial longKeys() {
    String name = "long-keys";
    return new SensitivityCheck(
        name,
        seeds.of(name),
        LONG,
        SanitySizes.LONG_EVERY_BIT.in(effort),
        SanitySizes.LONG_EVERY_BYTE.in(effort),
        SanitySizes.LONG_SAMPLED_BYTES.in(effort),
        false,
        true);
  }

  private static List<Integer> lengths(int shortest, int longest) {
    return IntStream.rangeClosed(shortest, longest).boxed().toList();
  }
}
