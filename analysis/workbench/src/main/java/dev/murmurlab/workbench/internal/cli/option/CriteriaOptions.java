package dev.murmurlab.workbench.internal.cli.option;

import com.google.common.primitives.Doubles;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.pair.PairBudget;
import dev.murmurlab.workbench.internal.selection.Criteria;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What the commands that name a winner ask of it. */
public final class CriteriaOptions {
  @Mixin private final LengthsOption lengths = new LengthsOption();

  @Option(
      names = "--max-weaknesses",
      paramLabel = "N",
      description = "Only a variant with at most N constructed weaknesses can win.")
  private @Nullable Integer weaknesses;

  @Option(
      names = "--max-pair-rate",
      paramLabel = "SHARE",
      description =
          "A hash cannot win if two keys are found to collide under more than this share of seeds, as in 2^-24.")
  private @Nullable String rate;

  @Option(
      names = "--pair-budget",
      paramLabel = "TIME|CALLS",
      description =
          "Seek the worst pair of every hash that passes, with this budget of the pair command for each.")
  private @Nullable String budget;

  /** The criteria for hashes. */
  public Criteria criteria() {
    InputException.require(
        weaknesses == null || weaknesses >= 0,
        "--max-weaknesses is %s, and must be at least 0",
        String.valueOf(weaknesses));
    return new Criteria(
        lengths.lengths(),
        weaknesses,
        rate == null ? null : log2(rate),
        budget == null ? null : PairBudget.parse("--pair-budget", budget));
  }

  /** The criteria for mixers, to which none of these options applies. */
  public static Criteria ofMixers(CommandSpec command) {
    OptionWarnings.ignored(
        command,
        "a mixer takes words, and is one-to-one",
        "--lengths",
        "--max-weaknesses",
        "--max-pair-rate",
        "--pair-budget");
    return Criteria.NONE;
  }

  /** The options that ask for these criteria. */
  public static List<String> arguments(Criteria criteria) {
    List<String> words = new ArrayList<>();
    criteria.options().forEach((option, value) -> words.addAll(List.of(option, value)));
    return words;
  }

  /** Reads 2^-24, or its logarithm -24, or the share itself. */
  private static double log2(String text) {
    String number = text.strip().replace('−', '-').replaceFirst("^2\\^(?=-)", "");
    Double value = Doubles.tryParse(number);
    double log2 = value == null ? 0 : value <= 0 ? value : Math.log(value) / Math.log(2);
    InputException.require(
        log2 < 0 && log2 >= -128,
        "--max-pair-rate is %s, and must be a share below 1 and at least 2^-128, such as 2^-24 or 1e-6",
        MessageText.quote(text));
    return log2;
  }
}
