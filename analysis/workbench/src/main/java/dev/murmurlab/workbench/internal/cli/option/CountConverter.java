package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.io.WholeNumbers;
import picocli.CommandLine.ITypeConverter;

/** Reads a number of things. Unlike a seed, one past 2⁶³ must not come out negative. */
public final class CountConverter implements ITypeConverter<Long> {
  @Override
  public Long convert(String text) throws Exception {
    return OptionConverters.plainly(WholeNumbers::parseSigned).convert(text);
  }
}
