package dev.murmurlab.workbench.internal.blame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class BlameTest {
  @Test
  void aMarkedCauseDecidesThroughAnyWrapping() {
    Throwable hash = new IllegalStateException(HashFailedException.threw(new IOException("mine")));
    assertThat(Blame.of(hash)).isEqualTo(Blame.HASH);
    assertThat(Blame.explain(hash)).startsWith("the hash threw java.io.IOException: mine at ");

    Throwable memory = new IllegalStateException(new OutOfMemoryError());
    assertThat(Blame.of(memory)).isEqualTo(Blame.MACHINE);
    assertThat(Blame.explain(memory)).contains("-Xmx");
  }

  @Test
  void whatNobodyMarkedIsOursAndKeepsItsTrace() {
    for (Throwable fault :
        List.of(
            new IllegalStateException(new ArithmeticException()),
            new CancellationException(),
            new IllegalArgumentException(),
            new NumberFormatException())) {
      assertThat(Blame.of(fault)).isEqualTo(Blame.OURS);
      assertThat(Blame.explain(fault)).contains("a fault in Murmurlab", "BlameTest.java");
    }
  }
}
