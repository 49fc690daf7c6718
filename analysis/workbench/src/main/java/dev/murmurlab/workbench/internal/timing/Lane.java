package dev.murmurlab.workbench.internal.timing;

import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.isolation.HashSession;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import dev.murmurlab.workbench.internal.timing.loop.PassService;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One hash on the stopwatch, with its JVM if it needs one. After an error it runs no more. */
final class Lane implements AutoCloseable {
  final Candidate candidate;
  private @Nullable HashSession<PassService.Request, Double> session;
  private @Nullable Lengths lengths;
  private @Nullable String error;

  Lane(Candidate candidate) {
    this.candidate = candidate;
  }

  /** Compiles the loop that later passes run. A hash of words gets words, whatever the keys. */
  void prepare(Workload keys, Mode mode) {
    Workload own =
        candidate.isMixer() || candidate.takesNumbers()
            ? Workload.of(Lengths.of(Long.BYTES))
            : keys;
    lengths = candidate.isMixer() ? null : own.lengths;
    ask(new PassService.Compile(own.keys, mode));
  }

  OptionalDouble pass() {
    return ask(new PassService.Pass());
  }

  @Nullable Lengths lengths() {
    return lengths;
  }

  /** How the hash threw, hung, exited or crashed, if it did. */
  @Nullable String error() {
    return error;
  }

  private OptionalDouble ask(PassService.Request request) {
    if (error == null) {
      try {
        if (session == null) {
          session =
              HashSession.open(new PassService(candidate), candidate.isUsersCode(), done -> {});
        }
        return OptionalDouble.of(session.ask(request));
      } catch (HashFailedException e) {
        error = Blame.explain(e);
        close();
      }
    }
    return OptionalDouble.empty();
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
      session = null;
    }
  }
}
