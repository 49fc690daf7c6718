package dev.murmurlab.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.murmurlab.battery.TestedHash;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class ChunkedHashContractTest {
  static class Buffering implements ChunkedHashContract {
    @Override
    public TestedHash subject() {
      return TestedHash.of(Hashes.SOUND);
    }

    @Override
    public long hashChunks(List<byte[]> chunks, long seed) {
      ByteArrayOutputStream key = new ByteArrayOutputStream();
      chunks.forEach(chunk -> key.write(chunk, 0, taken(key.size() % 16, chunk.length)));
      return Hashes.SOUND.hash(key.toByteArray(), 0, key.size(), seed);
    }

    int taken(int buffered, int length) {
      return length;
    }
  }

  /** Loses a byte only when a chunk exactly fills a block that was partly full. */
  static class LosesAByte extends Buffering {
    @Override
    int taken(int buffered, int length) {
      return buffered > 0 && buffered + length == 16 ? length - 1 : length;
    }
  }

  @Test
  void aSoundStreamKeepsEveryLawInSilence() {
    Events tests = run(Buffering.class);

    assertThat(tests.succeeded().count()).isEqualTo(9);
    assertThat(tests.reportingEntryPublished().count()).isZero();
  }

  @Test
  void aFaultAtABlocksEdgeShrinksAndIsAllThatIsReported() {
    Events tests = run(LosesAByte.class);

    assertThat(Suites.failures(tests)).containsOnlyKeys("chunksHashAsTheWholeKey");
    assertThat(Suites.failures(tests).get("chunksHashAsTheWholeKey"))
        .contains("key [00" + " 00".repeat(15) + "]", "in chunks of [1, 15] bytes");
    assertThat(tests.reportingEntryPublished().map(e -> e.getTestDescriptor().getDisplayName()))
        .containsExactly("chunksHashAsTheWholeKey");
  }

  /** Without this project's setting that hides passes, which a user's project does not have. */
  private static Events run(Class<?> suite) {
    return EngineTestKit.engine("jqwik")
        .configurationParameter("jqwik.database", "")
        .configurationParameter("jqwik.reporting.onlyfailures", "false")
        .configurationParameter("jqwik.reporting.usejunitplatform", "true")
        .selectors(selectClass(suite))
        .execute()
        .testEvents();
  }
}
