package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.search.Budget;
import java.nio.charset.Charset;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values, so that every command takes numbers in the same forms. */
public final class OptionConverters {
  private OptionConverters() {}

  public static void register(CommandLine line) {
    line.registerConverter(long.class, plainly(WholeNumbers::parse));
    line.registerConverter(Long.class, plainly(WholeNumbers::parse));
    line.registerConverter(int.class, plainly(OptionConverters::smallNumber));
    line.registerConverter(Integer.class, plainly(OptionConverters::smallNumber));
    line.registerConverter(Budget.class, plainly(Budget::parse));
    line.registerConverter(Lengths.class, plainly(Lengths::parse));
    line.registerConverter(Charset.class, plainly(OptionConverters::charset));
  }

  /** Picocli shows only a TypeConversionException without the name of its class. */
  static <T> ITypeConverter<T> plainly(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }

  private static int smallNumber(String text) {
    long value = WholeNumbers.parseSigned(text);
    if (value != (int) value) {
      throw new InputException(MessageText.quote(text) + " does not fit in 32 bits");
    }
    return (int) value;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          MessageText.quote(name) + " is not a charset; try UTF-8, UTF-16 or windows-1252", e);
    }
  }
}
