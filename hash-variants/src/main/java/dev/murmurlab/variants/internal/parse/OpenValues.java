package dev.murmurlab.variants.internal.parse;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.source.FileKeys;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.Setting;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads the ways in which a file leaves a value open. */
public final class OpenValues {
  private static final Pattern RANGE = Pattern.compile("(\\w+)\\s*\\.\\.\\s*(\\w+)");

  private OpenValues() {}

  /** What a variant's setting leaves open, if anything. */
  public static Optional<Dimension> of(String key, Setting setting, int width) {
    String name = FileKeys.withoutTable(key);
    if (key.equals(FileKeys.WORDS) || key.equals(FileKeys.OUTPUT)) {
      return Optional.empty();
    }
    if (setting.isList()) {
      List<String> options =
          setting.values().stream().map(value -> Setting.of(value, value).toString()).toList();
      return Optional.of(new Dimension.Choice(name, options));
    }
    return FileKeys.isStage(key) ? Optional.empty() : of(name, setting.single(), width);
  }

  /** What a mixer's step leaves open: {@code ?} or no operand means any that suits the step. */
  public static Optional<Dimension> of(
      int position, MixerNotation.Field field, SourceText place, int width) {
    Mixer.Op op = field.op();
    String name = MixerNotation.keyword(op) + position;
    String operand = field.operand();
    if (MixerNotation.takesConstant(op) && operand.matches("\\??")) {
      operand = op == Mixer.Op.MUL ? "odd" : "any";
    } else if (MixerNotation.takesShift(op) && operand.matches("\\??")) {
      operand = "1.." + (width - 1);
    }
    boolean fits =
        operand.contains("..") ? MixerNotation.takesShift(op) : MixerNotation.takesConstant(op);
    return fits ? of(name, place.withValue(operand), width) : Optional.empty();
  }

  private static Optional<Dimension> of(String name, SourceText text, int width) {
    String value = text.value().toLowerCase(Locale.ROOT);
    if (value.equals("any") || value.equals("odd")) {
      return Optional.of(new Dimension.Constant(name, width, value.equals("odd")));
    }
    Matcher range = RANGE.matcher(value);
    if (!range.matches()) {
      return Optional.empty();
    }
    int min = text.parse(unused -> (int) Literals.parse(range.group(1), 31));
    int max = text.parse(unused -> (int) Literals.parse(range.group(2), 31));
    if (min > max) {
      throw text.error(
          "the range " + SourceText.quote(value) + " is empty: put the smaller number first");
    }
    return Optional.of(new Dimension.Range(name, min, max));
  }

  /** The values at which a mistake would show: every option, or both ends. */
  public static long[] extremes(Dimension dimension) {
    if (dimension instanceof Dimension.Choice choice) {
      return LongStream.range(0, choice.options().size()).toArray();
    }
    return dimension instanceof Dimension.Range range
        ? new long[] {range.min(), range.max()}
        : new long[] {1, new Arithmetic(((Dimension.Constant) dimension).width()).mask()};
  }
}
