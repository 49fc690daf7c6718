package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.bias.BiasEstimate;
import dev.murmurlab.workbench.internal.bias.ExactBias;
import dev.murmurlab.workbench.internal.bias.SampledBias;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.cli.option.CountConverter;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.ThreadsOption;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures a mixer's avalanche bias. */
@Command(
    name = "bias",
    description = "Measure a mixer's avalanche bias, from 0 (none) to 1000.",
    footer = {
      "  murmurlab bias fmix64",
      "  murmurlab bias '16 7feb352d 15 846ca68b 16' --exact",
      "  murmurlab bias xorr:16,mul:7feb352d,xorr:15 --json"
    })
public final class BiasCommand implements Runnable {
  private static final long DEFAULT_SAMPLES = 1L << 26;

  /** An exact figure flips each input bit in this many different pairs of inputs. */
  private static final long ALL_PAIRS = 1L << 31;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "MIXER",
      hideParamSyntax = true,
      description = "A name such as fmix32, or either of hash-prospector's notations.")
  private List<String> words = List.of();

  @Option(names = "--exact", description = "Use all inputs of a 32-bit mixer.")
  private boolean exact;

  @Option(
      names = "--samples",
      converter = CountConverter.class,
      paramLabel = "N",
      description = "Flips of each input bit in an estimate (default: " + DEFAULT_SAMPLES + ").")
  private @Nullable Long samples;

  @Option(names = "--seed", paramLabel = "N", description = "The estimate's seed (default: 0).")
  private long seed;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  private record Result(
      String mixer,
      int width,
      boolean exact,
      double bias,
      double low,
      double high,
      double noiseFloor,
      long samples) {}

  @Override
  public void run() {
    Mixer mixer = Mixer.parse(String.join(" ", words));
    BiasEstimate found = measure(mixer);
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(
          Json.write(
              new Result(
                  mixer.toString(),
                  mixer.width(),
                  exact,
                  found.bias(),
                  found.low(),
                  found.high(),
                  found.noiseFloor(),
                  found.samples())));
      return;
    }
    out.printf("mixer        %s, %d bits%n", mixer, mixer.width());
    if (exact) {
      out.printf("bias         %s, exact%n", found.bias());
      return;
    }
    out.printf(
        "bias         %.3f (95%% interval %.3f to %.3f)%n",
        found.bias(), found.low(), found.high());
    out.printf(
        "noise floor  %.3f at %,d samples, already taken out%n",
        found.noiseFloor(), found.samples());
    if (found.low() == 0) {
      out.println(
          "This sample cannot tell the bias from zero; more --samples narrow the interval.");
    }
  }

  private BiasEstimate measure(Mixer mixer) {
    if (!exact) {
      OptionWarnings.ignored(spec, "only --exact uses more than one thread", "--threads");
      return SampledBias.estimate(
          mixer, Objects.requireNonNullElse(samples, DEFAULT_SAMPLES), seed);
    }
    if (samples != null) {
      throw new InputException("--exact uses every input, so it takes no --samples");
    }
    OptionWarnings.ignored(spec, "--exact uses every input, and draws none", "--seed");
    double bias = ExactBias.of(mixer, threads.count());
    return new BiasEstimate(bias, bias, bias, 0, ALL_PAIRS);
  }
}
