package dev.murmurlab.workbench.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fault in our own code is never recorded as a hash's error. */
class HashJobTest {
  private record Faulty(Candidate candidate, boolean inTheHash) implements HashJob<String> {
    @Override
    public String run(TestedHash hash, JobContext context) {
      if (!inTheHash) {
        throw new ArithmeticException("in a check");
      }
      Hash64 badlyEmitted = (key, offset, length, seed) -> key[-1];
      return Battery.of(Profile.QUICK).glance(TestedHash.of(badlyEmitted)).toString();
    }

    @Override
    public String failed(String reason) {
      return reason;
    }

    @Override
    public Class<String> resultType() {
      return String.class;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "murmur2, true, ArrayIndexOutOfBoundsException",
    "murmur2, false, in a check",
    "java:java.lang.String#hashCode, false, in a check"
  })
  void ourFaultEndsTheRunAsOurs(String name, boolean inTheHash, String cause) throws IOException {
    Job<String> job = new Faulty(new Candidates(HashSettings.NONE).resolve(name), inTheHash);

    assertThatThrownBy(() -> new LocalWorkers(null, 1).run(List.of(job), done -> {}))
        .satisfies(e -> assertThat(Blame.explain(e)).contains("a fault in Murmurlab", cause));
  }
}
