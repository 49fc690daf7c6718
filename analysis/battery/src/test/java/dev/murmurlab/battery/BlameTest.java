package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.run.HeapShare;
import dev.murmurlab.battery.internal.run.RunScope;
import dev.murmurlab.battery.internal.run.TrialRunner;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

/** An exception says whose it is, and a finding says no more than is true. */
class BlameTest {
  private static final Battery COUNTERS =
      Battery.of(Profile.QUICK).withThreads(1).only(Set.of("collisions"), Set.of("counters"));

  @Test
  void whateverTheHashThrowsIsItsOwn() {
    for (RuntimeException thrown :
        List.of(new CancellationException(), new IllegalArgumentException())) {
      TestedHash hash =
          TestedHash.of(
              (key, offset, length, seed) -> {
                throw thrown;
              });
      assertThatThrownBy(() -> COUNTERS.run(hash))
          .isInstanceOf(TestedHashException.class)
          .hasMessageEndingWith("on key set counters")
          .cause()
          .isSameAs(thrown);
    }
  }

  @Test
  void aHashThatThrowsBecauseTheRunWasCancelledIsNotBlamed() {
    TestedHash hash =
        TestedHash.of(
            (key, offset, length, seed) -> {
              Thread.currentThread().interrupt();
              throw new IllegalStateException("interrupted while waiting");
            });
    assertThatThrownBy(() -> COUNTERS.run(hash)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aFaultInACheckIsOurs() {
    Pool broken =
        Pool.of(
            "keys",
            1,
            1,
            sink -> {
              throw new IllegalStateException("a slip");
            });
    KeySetTrial trial =
        new PoolTrial("broken", Set.of(Check.COLLISIONS), List.of(broken), 8, 1, false);
    TrialRunner runner =
        new TrialRunner(new RunScope(Set.of(), Set.of(), false, false), 1, new HeapShare());
    assertThatThrownBy(
            () ->
                runner.run(
                    Effort.GLANCE, List.of(trial), TestedHash.of(new IdealHash()), done -> {}))
        .isExactlyInstanceOf(RuntimeException.class)
        .hasMessageContainingAll("Murmurlab's own check", "a slip");
  }

  @Test
  void distinctHashesAreNotSaidToCollide() {
    // Each odd counter's hash is the complement of the one before.
    IdealHash ideal = new IdealHash();
    Hash64 hash =
        (key, offset, length, seed) -> {
          byte[] even = Arrays.copyOfRange(key, offset, offset + length);
          even[0] &= ~1;
          return ideal.hash(even, 0, length, seed) ^ -(key[offset] & 1);
        };
    assertThat(COUNTERS.run(TestedHash.of(hash)).failures().get(0).summary())
        .startsWith("the XOR of two related hashes repeats")
        .doesNotContain("colli");
  }
}
