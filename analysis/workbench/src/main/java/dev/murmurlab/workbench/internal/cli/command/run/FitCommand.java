package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.fit.FitConclusion;
import dev.murmurlab.workbench.internal.fit.Fitting;
import dev.murmurlab.workbench.internal.fit.TableArgument;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fit",
    description = "See how evenly hashes spread your keys over your table.",
    footer = {
      "  murmurlab fit --keys words.txt --buckets 65536 --reduce mask",
      "  murmurlab fit 'java:java.lang.String#hashCode' --keys ids.txt --buckets 12",
      "  murmurlab fit promoted mine.toml --keys ids.txt --buckets 479x443"
    })
public final class FitCommand extends RunCommand {

  @Parameters(
      arity = "0..*",
      paramLabel = "HASH",
      completionCandidates = VariantNames.class,
      description = {VariantNames.FORMS, "With none, the usual ones are tried."})
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--keys",
      required = true,
      paramLabel = "FILE",
      description = "Your keys, one a line; - is standard input.")
  private Path keyFile = Path.of("");

  @Option(
      names = "--buckets",
      required = true,
      paramLabel = "N",
      description = "From 2 to 2147483648, or a prime grid such as 479x443.")
  private String buckets = "";

  @Option(
      names = "--reduce",
      paramLabel = "R",
      completionCandidates = TableArgument.class,
      description =
          "How a hash becomes a bucket: mod (unsigned, the default), mask, range (multiply and"
              + " shift), floor-mod (signed) or positive-mod (sign bit cleared).")
  private String reduce = "mod";

  @Option(names = "--hash-seed", paramLabel = "N", description = "The hashes' seed (default: 0).")
  private long hashSeed;

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();
  @Mixin private final HashOptions hashes = new HashOptions();

  @Override
  Work plan() throws IOException {
    FitTable table = TableArgument.parse(buckets, reduce);
    KeyFile file = keyOptions.keyFile(keyFile);
    List<Candidate> field =
        hashes.subjects(names.isEmpty() ? Fitting.usualHashes(file.format()) : names);
    LoadedKeys keys = read(file);
    Fitting fitting = new Fitting(keys, table, hashSeed);
    for (Candidate hash : field) {
      fitting.requireTakesTheKeys(hash);
      OptionWarnings.seedFits(spec(), "--hash-seed", hashSeed, hash);
    }
    List<String> arguments = new ArrayList<>(hashes.arguments(names));
    arguments.addAll(List.of("--buckets", table.size(), "--reduce", table.reduce()));
    arguments.addAll(List.of("--hash-seed", Long.toString(hashSeed)));
    return folder -> {
      List<HashFit> fits = fitting.run(field, workers(1), progress());
      return new FitRun(provenance(arguments, 0, hashSeed), FitConclusion.of(fits), table, fits);
    };
  }
}
