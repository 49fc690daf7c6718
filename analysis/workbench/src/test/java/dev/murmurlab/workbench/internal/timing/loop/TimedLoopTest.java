package dev.murmurlab.workbench.internal.timing.loop;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import java.io.IOException;
import java.time.Duration;
import javax.management.JMException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimedLoopTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void timeOffTheCoreIsNotCounted() {
    Lap lap = Lap.of(() -> Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200)));

    assertThat(lap.own()).isLessThan(lap.away());
  }

  @ParameterizedTest
  @ValueSource(strings = {"promoted", "rapidhash", "xxh3-128", "wyhash"})
  void aFreshCopyIsAnotherClassWithTheSameValues(String name) throws IOException {
    HashSource source = new Candidates(HashSettings.NONE).resolve(name).source();
    byte[] key = {1, 2, 3, 4, 5};

    Hash64 copy = FreshClasses.load(source, 7);

    assertThat(copy.hash(key, 0, 5, 7)).isEqualTo(source.load().hash(key, 0, 5, 7));
    assertThat(copy.getClass()).isNotEqualTo(FreshClasses.load(source, 7).getClass());
  }

  @Test
  void thisJvmTellsWhatItCompiles() throws JMException {
    assertThat(JitQueue.listing()).contains("Current compiles", "C1 compile queue");
  }
}
