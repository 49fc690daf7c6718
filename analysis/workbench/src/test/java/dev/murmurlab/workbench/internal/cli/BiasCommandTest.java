package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.murmurlab.workbench.internal.results.file.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BiasCommandTest {
  @Test
  void jsonHoldsTheEstimateAndItsInterval() {
    Run run = Run.of("bias", "16 7feb352d 15 846ca68b 16", "--samples", "0x1000000", "--json");
    JsonNode json = Json.parse(run.out(), JsonNode.class);

    assertThat(json.get("mixer").asText()).isEqualTo("[16 7feb352d 15 846ca68b 16]");
    assertThat(json.get("exact").asBoolean()).isFalse();
    assertThat(json.get("bias").asDouble()).isBetween(0.14, 0.21);
    assertThat(0.1735).isBetween(json.get("low").asDouble(), json.get("high").asDouble());
  }

  @Test
  void aMixerNeedsNoQuotes() {
    Run run = Run.of("bias", 16, "7FEB352D", 15, "846ca68b", 16, "--samples", 4096);

    assertThat(run).isEqualTo(Run.of("bias", "lowbias32", "--samples", 4096));
    assertThat(run.out()).contains("95% interval", "noise floor", "cannot tell the bias from zero");
  }

  /** A mixer that has no exact bias spares the test the count, which the warning comes before. */
  @Test
  void anOptionThatTheMethodDoesNotUseGetsAWarning() {
    assertThat(Run.of("bias", "fmix64", "--exact", "--seed", 0).err())
        .startsWith("warning: --seed is ignored");
    assertThat(Run.of("bias", "fmix32", "--samples", 1, "--seed", 3, "--threads", 2).err())
        .hasLineCount(1)
        .startsWith("warning: --threads is ignored");
  }

  @ParameterizedTest
  @CsvSource({
    "fmix64 --exact, needs a 32-bit mixer",
    "fmix32 --exact --samples 5, takes no --samples",
    "fmix32 --samples 0, samples must be from 1",
    "fmix32 --exact --threads 0, --threads is 0",
    "fmix33, fmix32"
  })
  void badInputGetsOneLine(String arguments, String message) {
    Run run = Run.of((Object[]) ("bias " + arguments).split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(message);
  }
}
