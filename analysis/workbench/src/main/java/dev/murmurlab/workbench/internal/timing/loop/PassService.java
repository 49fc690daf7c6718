package dev.murmurlab.workbench.internal.timing.loop;

import static java.util.Objects.requireNonNull;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.isolation.HashService;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.io.Serializable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Compiles a loop of one hash, and times a pass of it each time that it is asked. */
public record PassService(Candidate candidate) implements HashService<PassService.Request, Double> {
  private static final long SEED = 0x9e3779b97f4a7c15L;

  /** Each is answered with the nanoseconds a key of one pass. */
  public sealed interface Request extends Serializable {}

  /** Starts a loop over these keys, in a new copy of the hash. */
  @SuppressWarnings("ArrayRecordComponent") // A message, which nobody compares or changes.
  public record Compile(byte[][] keys, Mode mode) implements Request {}

  /** Runs the latest loop again. */
  public record Pass() implements Request {}

  @Override
  public Function<Request, Double> start(HangWatch watch, DoubleConsumer progress) {
    AtomicReference<TimedLoop> latest = new AtomicReference<>();
    return request -> {
      if (request instanceof Compile compile) {
        TimedLoop loop = new TimedLoop(chain(watch), compile.mode(), compile.keys(), SEED, watch);
        loop.warmUp();
        latest.set(loop);
      }
      return requireNonNull(latest.get()).pass();
    };
  }

  private Chain chain(HangWatch watch) {
    if (candidate.source() instanceof HashSource.MixerText mixer) {
      return ClassCopies.of(MixerChain.class, Chain.class, mixer.compile());
    }
    Hash64 hash = watch.during(() -> FreshClasses.load(candidate.source(), SEED));
    return ClassCopies.of(
        candidate.width() > Long.SIZE ? WideHashChain.class : HashChain.class, Chain.class, hash);
  }
}
