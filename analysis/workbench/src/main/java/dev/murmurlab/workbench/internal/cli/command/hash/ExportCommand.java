package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "export",
    description = "Print a variant as self-contained Java or C.",
    footer = {
      "  murmurlab export promoted --to c > hash.c",
      "  murmurlab export mine.toml --to java --class MyHash > MyHash.java"
    })
public final class ExportCommand implements Callable<Integer> {
  private enum Language {
    JAVA,
    C
  }

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = "A variant from list, or a variant file.")
  private String name = "";

  @Option(names = "--to", required = true, paramLabel = "LANGUAGE", description = "java or c.")
  private Language language = Language.JAVA;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "The Java class's name (default: made from the variant's).")
  private @Nullable String className;

  @Override
  public Integer call() throws IOException {
    if (language == Language.C && className != null) {
      throw new InputException("--class names a Java class, so it needs --to java");
    }
    // The built-in rapidhash is hash4j's code, and the catalogue defines the same function.
    Variant variant = Candidates.variant(name.equals("rapidhash") ? "rapidhash-v3" : name);
    String source =
        switch (language) {
          case C -> variant.cSource();
          case JAVA -> className == null ? variant.javaSource() : variant.javaSource(className);
        };
    variant.warnings().forEach(text -> spec.commandLine().getErr().println("warning: " + text));
    spec.commandLine().getOut().print(source);
    return ExitStatus.DONE;
  }
}
