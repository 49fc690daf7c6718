package dev.murmurlab.variants;

import com.google.common.collect.ImmutableList;

/** The keys of a variant file. Those in a table carry its name, as in {@code stages.start}. */
final class Keys {
  static final String NAME = "name";
  static final String DESCRIPTION = "description";
  static final String CONTROL = "control";
  static final String EXTENDS = "extends";
  static final String WIDTH = "width";
  static final String SEED_WIDTH = "seed_width";
  static final String WORDS = "words";
  static final String STRIDE = "stride";
  static final String TAIL_MODE = "tail_mode";
  static final String MIXER = "mixer";
  static final String PARAMS = "params";
  static final String STAGES = "stages";

  static final ImmutableList<String> TOP_LEVEL =
      ImmutableList.of(
          NAME,
          DESCRIPTION,
          CONTROL,
          EXTENDS,
          WIDTH,
          SEED_WIDTH,
          WORDS,
          STRIDE,
          TAIL_MODE,
          MIXER,
          PARAMS,
          STAGES);
  static final ImmutableList<String> STAGE_NAMES =
      ImmutableList.of("start", "block", "tail", "finish");

  private Keys() {}

  static String param(String name) {
    return PARAMS + "." + name;
  }

  static String stage(String name) {
    return STAGES + "." + name;
  }

  static boolean isParam(String key) {
    return key.startsWith(param(""));
  }

  static boolean isStage(String key) {
    return key.startsWith(stage(""));
  }

  static String withoutTable(String key) {
    return key.substring(key.indexOf('.') + 1);
  }
}
