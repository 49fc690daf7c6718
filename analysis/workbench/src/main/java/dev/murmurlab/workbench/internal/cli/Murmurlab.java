package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.FailureText;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.command.filter.FilterCommand;
import dev.murmurlab.workbench.internal.cli.command.hash.BiasCommand;
import dev.murmurlab.workbench.internal.cli.command.hash.ExportCommand;
import dev.murmurlab.workbench.internal.cli.command.hash.HashCommand;
import dev.murmurlab.workbench.internal.cli.command.hash.ListCommand;
import dev.murmurlab.workbench.internal.cli.command.hash.ShowCommand;
import dev.murmurlab.workbench.internal.cli.command.run.CompareCommand;
import dev.murmurlab.workbench.internal.cli.command.run.FitCommand;
import dev.murmurlab.workbench.internal.cli.command.run.PairCommand;
import dev.murmurlab.workbench.internal.cli.command.run.PaperCommand;
import dev.murmurlab.workbench.internal.cli.command.run.PromoteCommand;
import dev.murmurlab.workbench.internal.cli.command.run.ReportCommand;
import dev.murmurlab.workbench.internal.cli.command.run.SearchCommand;
import dev.murmurlab.workbench.internal.cli.command.run.SelectCommand;
import dev.murmurlab.workbench.internal.cli.command.run.SpeedCommand;
import dev.murmurlab.workbench.internal.cli.command.run.SweepCommand;
import dev.murmurlab.workbench.internal.cli.command.run.TestCommand;
import dev.murmurlab.workbench.internal.cli.option.OptionConverters;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.Environment;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete.GenerateCompletion;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: lists the commands, and turns failures into one line and an exit status. */
@Command(
    name = "murmurlab",
    description = "Judges hash functions, and builds Bloom filters on the winner.",
    mixinStandardHelpOptions = true,
    versionProvider = Murmurlab.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpAutoWidth = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  murmurlab select",
      "  murmurlab test murmur3-128 --profile quick",
      "  murmurlab filter build words.txt --out words.filter",
      "",
      "Exit status: 0 done; 1 a tested hash failed, or nobody qualified; 2 bad usage or input;"
          + " 3 incomplete."
    },
    subcommands = {
      SelectCommand.class,
      TestCommand.class,
      CompareCommand.class,
      SpeedCommand.class,
      FitCommand.class,
      PairCommand.class,
      ListCommand.class,
      ShowCommand.class,
      HashCommand.class,
      ExportCommand.class,
      SweepCommand.class,
      SearchCommand.class,
      PromoteCommand.class,
      BiasCommand.class,
      PaperCommand.class,
      ReportCommand.class,
      FilterCommand.class,
      GenerateCompletion.class,
    })
public final class Murmurlab implements Workers.Factory {
  private final Workers.Factory workers;

  private Murmurlab(Workers.Factory workers) {
    this.workers = workers;
  }

  /** Runs one command, and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(args, LocalWorkers::new));
  }

  /** Runs one command with its evaluations on the given workers, and returns its status. */
  public static int run(String[] args, Workers.Factory workers) {
    Locale.setDefault(Locale.ROOT);
    CommandLine line = commandLine(workers);
    line.setOut(new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8));
    line.setErr(new PrintWriter(System.err, true, UTF_8));
    try {
      return line.execute(args);
    } catch (Error e) {
      // Left to the JVM it would give status 1, which says that a hash failed.
      return failed(e, line);
    } finally {
      line.getOut().flush();
    }
  }

  /** The command line, ready to execute. */
  public static CommandLine commandLine(Workers.Factory workers) {
    CommandLine line = new CommandLine(new Murmurlab(workers));
    OptionConverters.register(line);
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionStrategy(Murmurlab::execute)
        .setParameterExceptionHandler((e, args) -> badUsage(e))
        .setExecutionExceptionHandler((e, command, parsed) -> failed(e, command));
  }

  /** Commands find their workers here, at the root of the command line. */
  @Override
  public Workers create(@Nullable UserKeys keys, int threads) {
    return workers.create(keys, threads);
  }

  /** A PrintWriter hides its failures, and an export cut short by a full disk is not done. */
  private static int execute(ParseResult parsed) {
    int status = new RunLast().execute(parsed);
    CommandLine line = parsed.commandSpec().commandLine();
    return status != ExitStatus.INCOMPLETE && line.getOut().checkError()
        ? complain(line, "cannot write to standard output", ExitStatus.INCOMPLETE)
        : status;
  }

  private static int badUsage(ParameterException e) {
    CommandLine command = e.getCommandLine();
    if (!command.getSubcommands().isEmpty() && !(e instanceof UnmatchedArgumentException)) {
      command.usage(command.getErr());
      return ExitStatus.BAD_INPUT;
    }
    String hint =
        e instanceof UnmatchedArgumentException unmatched && !unmatched.getSuggestions().isEmpty()
            ? "did you mean " + unmatched.getSuggestions().get(0) + "?"
            : "see " + command.getCommandSpec().qualifiedName() + " --help";
    return complain(command, FailureText.describe(e) + "; " + hint, ExitStatus.BAD_INPUT);
  }

  private static int failed(Throwable e, CommandLine command) {
    Throwable failure =
        e instanceof CommandLine.ExecutionException && e.getCause() != null ? e.getCause() : e;
    int status = Blame.of(failure) == Blame.INPUT ? ExitStatus.BAD_INPUT : ExitStatus.INCOMPLETE;
    return complain(command, Blame.explain(failure), status);
  }

  private static int complain(CommandLine command, String message, int status) {
    command.getErr().println("murmurlab: " + message);
    return status;
  }

  /** The version that the jar's manifest states. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"murmurlab " + Environment.current().murmurlab()};
    }
  }
}
