package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.TableOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.fit.FitConclusion;
import dev.murmurlab.workbench.internal.fit.Fitting;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
      "  murmurlab fit --table kafka --keys orders.csv --column customer --buckets 12",
      "  murmurlab fit murmur3-32 --keys ids.txt --buckets 8 --buckets 4"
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
      names = "--then",
      paramLabel = "HASH",
      completionCandidates = VariantNames.class,
      description = "The second level's hash (default: the first level's).")
  private @Nullable String then;

  @Option(names = "--int", description = "A real system has the keys as 32-bit ints.")
  private boolean ints;

  @Mixin private final TableOptions tableOptions = new TableOptions();
  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();
  @Mixin private final HashOptions hashes = new HashOptions();

  @Override
  Work plan() throws IOException {
    KeyFile file = keyFile();
    // Only a HashMap's size depends on the keys, so a bad table is refused before they are read.
    FitTable stated = tableOptions.table(1, then);
    List<String> named = names.isEmpty() ? Fitting.usualHashes(stated, file.format()) : names;
    // One call resolves both levels' hashes, so that the options for a user's code apply to either.
    List<Candidate> all =
        hashes.subjects(Stream.concat(Stream.ofNullable(then), named.stream()).toList());
    Candidate second = then == null ? null : all.get(0);
    List<Candidate> field =
        then == null || named.contains(then) || all.size() == 1 ? all : all.subList(1, all.size());
    UserKeys keys = read(file).keys();
    FitTable table = tableOptions.table(keys.size(), second == null ? null : second.name());
    int numberBytes = ints ? Integer.BYTES : file.format() == KeyFormat.LONG ? Long.BYTES : 0;
    Fitting fitting = new Fitting(table, tableOptions.seed(), second, numberBytes);
    fitting.requireFits(field, keys);
    if (tableOptions.system().isEmpty()) {
      field.forEach(hash -> warnOfCutSeeds(hash, fitting));
    }
    List<String> arguments = new ArrayList<>(hashes.arguments(names));
    arguments.addAll(tableOptions.arguments());
    arguments.addAll(then == null ? List.of() : List.of("--then", then));
    arguments.addAll(ints ? List.of("--int") : List.of());
    return folder -> {
      List<HashFit> fits = fitting.run(field, keys, workers(1), progress());
      return new FitRun(
          provenance(arguments, 0, fitting.seed()), FitConclusion.of(fits), table, fits);
    };
  }

  private KeyFile keyFile() {
    InputException.require(
        !ints
            || (tableOptions.system().isPresent()
                && keyOptions.givenFormat().orElse(KeyFormat.LONG) == KeyFormat.LONG),
        "--int is for the numbers of --table hashmap, kafka, spark or flink");
    KeyFile file = keyOptions.keyFile(keyFile);
    return ints ? file.withFormat(KeyFormat.LONG) : file;
  }

  private void warnOfCutSeeds(Candidate hash, Fitting fitting) {
    OptionWarnings.seedFits(spec(), "--hash-seed", fitting.seed(), hash);
    FitTable.SecondLevel level = fitting.table().then();
    if (level != null && (fitting.then() != null || level.hashSeed() != fitting.seed())) {
      Candidate second = Objects.requireNonNullElse(fitting.then(), hash);
      OptionWarnings.seedFits(spec(), "--hash-seed", level.hashSeed(), second);
    }
  }

  @Override
  boolean countsRepeats() {
    return true;
  }
}
