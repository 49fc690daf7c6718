package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.KeyLengthOption;
import dev.murmurlab.workbench.internal.cli.option.ThreadsOption;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import dev.murmurlab.workbench.internal.pair.PairBudget;
import dev.murmurlab.workbench.internal.pair.PairJob;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.report.content.PairWords;
import dev.murmurlab.workbench.internal.results.PairRun;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pair",
    description = "Find the two keys that collide under the most seeds, or measure two of yours.",
    footer = {
      "  murmurlab pair fold16 xxh3",
      "  murmurlab pair 'mine.c#hash' --budget 10s --fail-above -32",
      "  murmurlab pair murmur64a --first 00ff --second ff00"
    })
public final class PairCommand extends RunCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "HASH",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS)
  private List<String> names = new ArrayList<>();

  @Option(names = "--first", paramLabel = "HEX", description = "Measure this key against --second.")
  private @Nullable String first;

  @Option(names = "--second", paramLabel = "HEX", description = "The other key.")
  private @Nullable String second;

  @Option(
      names = "--budget",
      paramLabel = "TIME|CALLS",
      description =
          "The hash calls for each hash: a number, or the time that two cores take for them with a"
              + " fast hash (default: 2m, or 30s for a given pair).")
  private @Nullable String budget;

  @Option(
      names = "--fail-above",
      paramLabel = "LOG2",
      description = "Exit with 1 if a pair collides under more than 2^LOG2 of seeds, as in -32.")
  private @Nullable Double failAbove;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes every random choice (default: 1).")
  private long seed = 1;

  @Mixin private final HashOptions hashes = new HashOptions();
  @Mixin private final KeyLengthOption keyLength = new KeyLengthOption();
  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Override
  Work plan() throws IOException {
    KeyPair given = given();
    long calls = PairBudget.parse(Objects.requireNonNullElse(budget, given == null ? "2m" : "30s"));
    InputException.require(
        failAbove == null || (failAbove >= -128 && failAbove <= 0),
        "--fail-above is %s, and must be from -128 to 0: it is the log2 of a share",
        String.valueOf(failAbove));
    Integer length = keyLength.bytes();
    InputException.require(
        length == null || (length >= 1 && length <= PairJob.LONGEST_FIXED_KEY),
        "--key-length is %s, and must be from 1 to %d",
        String.valueOf(length),
        PairJob.LONGEST_FIXED_KEY);
    int cores = threads.count();
    List<Candidate> field = hashes.field(names);
    List<String> arguments = new ArrayList<>(hashes.arguments(names));
    if (length != null) {
      arguments.addAll(List.of("--key-length", length.toString()));
    }
    if (given != null) {
      for (byte[] key : List.of(given.firstBytes(), given.secondBytes())) {
        InputException.require(
            length == null || key.length == length,
            "--key-length is %s, and a key of the pair has %d bytes",
            String.valueOf(length),
            key.length);
        field.forEach(hash -> hash.requireTakes(key.length));
      }
      arguments.addAll(List.of("--first", given.first(), "--second", given.second()));
    }
    arguments.addAll(List.of("--budget", Long.toString(calls), "--seed", Long.toString(seed)));
    if (failAbove != null) {
      arguments.addAll(List.of("--fail-above", failAbove.toString()));
    }
    return folder -> {
      List<PairJob> jobs =
          field.stream()
              .map(
                  hash ->
                      given == null
                          ? PairJob.search(hash, calls, seed)
                          : PairJob.measure(hash, given, calls, seed))
              .map(job -> job.onKeysOf(length))
              .toList();
      List<WorstPair> pairs =
          workers(cores).run(jobs, progress().stage(given == null ? "Searching" : "Measuring"));
      return new PairRun(
          provenance(arguments, seed, null), PairWords.conclusion(pairs), calls, failAbove, pairs);
    };
  }

  private @Nullable KeyPair given() {
    if (first == null && second == null) {
      return null;
    }
    if (first == null || second == null) {
      throw new InputException(
          "a pair needs both --first and --second, and %s is missing"
              .formatted(first == null ? "--first" : "--second"));
    }
    KeyPair pair = KeyPair.of(KeyFormat.HEX.parse(first), KeyFormat.HEX.parse(second));
    InputException.require(
        !pair.first().equals(pair.second()), "--first and --second are one key, and must differ");
    return pair;
  }
}
