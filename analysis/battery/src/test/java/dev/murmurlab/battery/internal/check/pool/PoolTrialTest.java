package dev.murmurlab.battery.internal.check.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.filter.Hash64;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Pools that are too large to hold. */
class PoolTrialTest {
  private static final Hash64 SOUND = Hash64.promoted();
  private static final Pool COUNTERS =
      new BinaryKeys(Seeding.of(1, "counters", 64))
          .counters(8, ByteOrder.LITTLE_ENDIAN, 100_000)
          .viewedAs(PoolView.HASHES);

  private static Measurement measure(Check check, Hash64 hash, int mostHeld) {
    return new PoolTrial("counters", Set.of(check), List.of(COUNTERS), 8, mostHeld, false)
        .run(new GuardedHash(TestedHash.of(hash)), Set.of(check))
        .get(0);
  }

  @Test
  void windowsAddUpToWhatTheWholePoolGives() {
    Hash64 biased =
        (key, offset, length, seed) -> {
          long hash = SOUND.hash(key, offset, length, seed);
          return SOUND.hash(key, offset, length, ~seed) >>> 59 == 0 ? hash | 1 << 30 : hash;
        };
    Measurement whole = measure(Check.DISTRIBUTION, biased, Integer.MAX_VALUE);
    Measurement inParts = measure(Check.DISTRIBUTION, biased, 4096);
    assertThat(inParts.samples()).isEqualTo(100_000);
    assertThat(inParts.observed()).isEqualTo(whole.observed());
    assertThat(inParts.log10p()).isLessThan(-7);
  }

  @Test
  void aCollisionInTheLastPartHasItsWitness() {
    Hash64 planted =
        (key, offset, length, seed) ->
            KeyBuffer.wordAt(key, offset) >= 99_998 ? 1 : SOUND.hash(key, offset, length, seed);
    Observation.Repeats seen =
        (Observation.Repeats) measure(Check.COLLISIONS, planted, 4096).observation();
    assertThat(seen.witness().get())
        .map(input -> KeyBuffer.wordAt(input.buffer(), KeyBuffer.MARGIN))
        .containsExactly(99_998L, 99_999L);
  }
}
