package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.HashCalls;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "hash",
    description = "Print the hash of each key, in hex.",
    footer = {
      "  murmurlab hash murmur3-32 hello world",
      "  murmurlab hash promoted --seed 0x2a --hex 00ff10",
      "  murmurlab hash 'java:java.lang.String#hashCode' --keys words.txt",
      "  murmurlab hash mine.toml -- -starts-with-a-dash"
    })
public final class HashCommand implements Callable<Integer> {
  private static final int KEYS_A_BATCH = 1 << 14;
  private static final int BYTES_A_BATCH = 1 << 22;

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS)
  private String name = "";

  @Parameters(
      index = "1..*",
      arity = "0..*",
      paramLabel = "KEY",
      description = "Text, which is hashed as UTF-8.")
  private List<String> keys = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "The hash's seed (default: 0).")
  private long seed;

  @Option(names = "--hex", description = "The keys are bytes in hex.")
  private boolean hex;

  @Option(
      names = "--keys",
      paramLabel = "FILE",
      description = "Hash this file's keys too, one a line; - is standard input.")
  private @Nullable Path keyFile;

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();
  @Mixin private final HashOptions hashes = new HashOptions();

  private final List<byte[]> batch = new ArrayList<>();
  private long bytesInBatch;

  @Override
  public Integer call() throws IOException {
    if (keys.isEmpty() && keyFile == null) {
      throw new ParameterException(
          spec.commandLine(), "Missing required parameter: 'KEY' or --keys");
    }
    if (hex && keyOptions.format() == KeyFormat.LONG) {
      throw new InputException("--hex and --key-format long disagree; give one of them");
    }
    keys.stream().map(this::bytes).forEach(batch::add);
    Candidate hash = hashes.resolve(name);
    OptionWarnings.seedFits(spec, "--seed", seed, hash);
    try (HashCalls calls = new HashCalls(hash)) {
      if (keyFile == null) {
        KeyFileOptions.warnOfNoFile(spec);
      } else {
        keyOptions.keyFile(keyFile).withFormat(format()).forEach((key, line) -> add(key, calls));
      }
      print(calls);
    }
    return ExitStatus.DONE;
  }

  private void add(byte[] key, HashCalls calls) {
    batch.add(key);
    bytesInBatch += key.length;
    if (batch.size() >= KEYS_A_BATCH || bytesInBatch >= BYTES_A_BATCH) {
      print(calls);
    }
  }

  private void print(HashCalls calls) {
    PrintWriter out = spec.commandLine().getOut();
    out.print(calls.hexLines(batch, seed));
    batch.clear();
    bytesInBatch = 0;
    if (out.checkError()) {
      throw new MachineException("cannot write to standard output");
    }
  }

  private KeyFormat format() {
    return hex ? KeyFormat.HEX : keyOptions.format();
  }

  private byte[] bytes(String key) {
    // Java puts this character in place of argument bytes that the locale cannot decode.
    if (key.contains("\uFFFD")) {
      throw new InputException(
          "the key %s is not text in this locale; set LC_ALL=C.UTF-8, or give its bytes with --hex"
              .formatted(MessageText.quote(key)));
    }
    return format().parse(key);
  }
}
