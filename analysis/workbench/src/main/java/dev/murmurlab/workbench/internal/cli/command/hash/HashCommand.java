package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.JavaMethodOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "hash",
    description = "Print the hash of each key, in hex.",
    footer = {
      "  murmurlab hash murmur3-32 hello world",
      "  murmurlab hash promoted --seed 0x2a --hex 00ff10",
      "  murmurlab hash mine.toml -- -starts-with-a-dash"
    })
public final class HashCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS)
  private String name = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "KEY",
      description = "Text, which is hashed as UTF-8.")
  private List<String> keys = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "The hash's seed (default: 0).")
  private long seed;

  @Option(names = "--hex", description = "The keys are bytes in hex.")
  private boolean hex;

  @Mixin private final JavaMethodOptions methods = new JavaMethodOptions();

  @Override
  public Integer call() throws IOException {
    List<byte[]> parsed = keys.stream().map(this::bytes).toList();
    TestedHash hash = methods.candidates().resolve(name).load();
    for (byte[] key : parsed) {
      long value = hash.hash().hash(key, 0, key.length, seed);
      String digits = HexFormat.of().toHexDigits(value, hash.width() / 4);
      spec.commandLine().getOut().println(digits);
    }
    return ExitStatus.DONE;
  }

  private byte[] bytes(String key) {
    // Java puts this character in place of argument bytes that the locale cannot decode.
    if (key.contains("\uFFFD")) {
      throw new IllegalArgumentException(
          "the key %s is not text in this locale; set LC_ALL=C.UTF-8, or give its bytes with --hex"
              .formatted(MessageText.quote(key)));
    }
    return (hex ? KeyFormat.HEX : KeyFormat.TEXT).parse(key);
  }
}
