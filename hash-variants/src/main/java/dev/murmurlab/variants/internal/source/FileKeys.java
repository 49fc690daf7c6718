package dev.murmurlab.variants.internal.source;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;

/** The keys of a variant file. Those in a table carry its name, as in {@code stages.start}. */
public final class FileKeys {
  public static final String NAME = "name";
  public static final String DESCRIPTION = "description";
  public static final String CONTROL = "control";
  public static final String PEER = "peer";
  public static final String EXTENDS = "extends";
  public static final String WIDTH = "width";
  public static final String SEED_WIDTH = "seed_width";
  public static final String WORDS = "words";
  public static final String WORD_WIDTH = "word_width";
  public static final String OUTPUT = "output";
  public static final String STRIDE = "stride";
  public static final String TAIL_MODE = "tail_mode";
  public static final String MIXER = "mixer";
  public static final String PARAMS = "params";
  public static final String STAGES = "stages";

  public static final ImmutableList<String> TOP_LEVEL =
      ImmutableList.of(
          NAME,
          DESCRIPTION,
          CONTROL,
          PEER,
          EXTENDS,
          WIDTH,
          SEED_WIDTH,
          WORDS,
          WORD_WIDTH,
          OUTPUT,
          STRIDE,
          TAIL_MODE,
          MIXER,
          PARAMS,
          STAGES);
  public static final ImmutableList<String> STAGE_NAMES =
      ImmutableList.of("start", "block", "tail", "finish");

  /** Keys that a stored file may have as the names of its parameters. */
  public static final ImmutableSet<String> ALSO_PARAMETERS =
      ImmutableSet.of(MIXER, PEER, WORD_WIDTH, OUTPUT);

  private FileKeys() {}

  public static String param(String name) {
    return PARAMS + "." + name;
  }

  public static String stage(String name) {
    return STAGES + "." + name;
  }

  public static boolean isParam(String key) {
    return key.startsWith(param(""));
  }

  public static boolean isStage(String key) {
    return key.startsWith(stage(""));
  }

  public static String withoutTable(String key) {
    return key.substring(key.indexOf('.') + 1);
  }
}
