package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.TestedHashException;
import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.isolation.HashService;
import dev.murmurlab.workbench.internal.isolation.HashSession;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Runs a {@link HashJob} here or in a child JVM. Its result travels as JSON, as it does on Spark.
 */
record HashJobService(HashJob<?> job, ShippedKeys keys, int threads)
    implements HashService<Boolean, String> {

  static <R> R run(HashJob<R> job, JobContext context) {
    job.candidates().forEach(candidate -> candidate.requireTakes(context.keys()));
    var service = new HashJobService(job, new ShippedKeys(context.keys()), context.threads());
    try (var session = HashSession.open(service, service.callsUsersCode(), context.progress())) {
      return Json.parse(session.ask(true), job.resultType());
    } catch (HashFailedException e) {
      return job.failed(Blame.explain(e));
    }
  }

  @Override
  public Function<Boolean, String> start(HangWatch watch, DoubleConsumer progress) {
    return any -> {
      try {
        List<TestedHash> hashes =
            job.candidates().stream().map(each -> each.load(watch, !job.judgesRepeats())).toList();
        return Json.write(job.run(hashes, new JobContext(keys.keys(), threads, progress)));
      } catch (TestedHashException e) {
        // If the code is ours, so is the fault.
        throw callsUsersCode() ? new HashFailedException(reasonOf(e)) : e;
      }
    };
  }

  private boolean callsUsersCode() {
    return job.candidates().stream().anyMatch(Candidate::isUsersCode);
  }

  private static String reasonOf(TestedHashException e) {

    return e.getCause() instanceof HashFailedException marked
        ? marked.getMessage() + (e.keySet() == null ? "" : " on key set " + e.keySet())
        : String.valueOf(e.getMessage());
  }
}
