package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.candidate.Candidates;
import java.util.Iterator;

/** Describes and completes a VARIANT argument. */
public final class VariantNames implements Iterable<String> {
  public static final String FORMS =
      "A name from list, a variant file, java:CLASS#METHOD, native:LIBRARY#SYMBOL or FILE.c#SYMBOL.";

  @Override
  public Iterator<String> iterator() {
    return Candidates.names().iterator();
  }
}
