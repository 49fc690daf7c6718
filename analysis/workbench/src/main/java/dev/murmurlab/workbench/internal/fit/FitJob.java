package dev.murmurlab.workbench.internal.fit;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.HashJob;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places the user's keys in the table by one hash. */
record FitJob(Candidate candidate, Fitting fitting) implements HashJob<HashFit> {
  @Override
  public List<Candidate> candidates() {
    return Stream.concat(Stream.of(candidate), Stream.ofNullable(fitting.then())).toList();
  }

  @Override
  public HashFit run(TestedHash hash, JobContext context) {
    return run(List.of(hash), context);
  }

  @Override
  public HashFit run(List<TestedHash> hashes, JobContext context) {
    UserKeys keys = Objects.requireNonNull(context.keys());
    BucketTable table = fitting.table().shape();
    if (fitting.numberBytes() > 0) {
      table = table.withKeyNames(key -> Long.toString(Fitting.numberOf(key)));
    }
    TestedHash first = asTheTableCalls(hashes.get(0));
    FitTable.SecondLevel then = fitting.table().then();
    if (then == null) {
      return result(table.fit(first, keys, fitting.seed()), null);
    }
    TestedHash second = hashes.size() == 1 ? first : asTheTableCalls(hashes.get(1));
    return result(table.fit(first, keys, fitting.seed(), second, then.hashSeed()), null);
  }

  private TestedHash asTheTableCalls(TestedHash given) {
    FitTable.RingPoints ring = fitting.table().ring();
    if (ring != null) {
      return new TestedHash(given.hash(), Math.min(ring.bits(), given.width()), given.seedWidth());
    }
    Optional<RealSystem> system = RealSystem.of(fitting.table().named());
    if (system.isEmpty()) {
      return given;
    }
    int size = fitting.numberBytes();
    TestedHash encoded = size > 0 ? system.get().ofNumbers(given, size) : given;
    // A system has no setting for its seed, so no other seed is offered as a remedy.
    Hash64 hash = encoded.hash();
    long seed = given.seedWidth() == 0 ? 0 : fitting.seed() & -1L >>> -given.seedWidth();
    return new TestedHash(
        (key, offset, length, ignored) -> hash.hash(key, offset, length, seed),
        Math.min(Long.SIZE, encoded.width()),
        0);
  }

  @Override
  public HashFit failed(String reason) {
    Candidate then = fitting.then();

    return result(
        null,
        then != null && then.isUsersCode() ? "with --then " + then.name() + ": " + reason : reason);
  }

  @Override
  public Class<HashFit> resultType() {
    return HashFit.class;
  }

  /** It uses one thread, but asks to run alone so that memory stays at the need of one hash. */
  @Override
  public boolean isParallel() {
    return true;
  }

  private HashFit result(@Nullable Fit fit, @Nullable String error) {
    return new HashFit(candidate.name(), candidate.width(), null, fit, error);
  }
}
