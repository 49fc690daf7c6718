package dev.murmurlab.variants.internal.source;

import com.google.common.collect.ImmutableSet;
import java.util.regex.Pattern;

/** The names that a file may give to words, parameters and variables. */
public final class StageNames {
  /** The statement with which a tail runs the block stage. */
  public static final String RUN_BLOCK = "block";

  public static final ImmutableSet<String> FUNCTIONS =
      ImmutableSet.of("rotl", "rotr", "bswap", "mulhi", "fold", "sfold");

  /** This never grows, since a stored file may use any other name for something of its own. */
  public static final ImmutableSet<String> RESERVED =
      ImmutableSet.<String>builder()
          .add("seed", "len", "rest", RUN_BLOCK)
          .addAll(FUNCTIONS)
          .build();

  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,39}");

  private StageNames() {}

  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }
}
