package dev.murmurlab.workbench.internal.search;

import dev.murmurlab.variants.Mixer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What only a search of mixers can be asked for.
 *
 * @param from a mixer of the space to start from
 * @param strengthDepth how deep a search by strength tests a mixer; null for a search by bias
 */
public record MixerGoal(@Nullable Mixer from, @Nullable Integer strengthDepth) {
  static final String BY_BIAS = "bias";

  /** The options that ask for this. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>();
    if (from != null) {
      words.addAll(List.of("--from", from.toString()));
    }
    if (strengthDepth != null) {
      words.addAll(List.of("--score", "strength", "--depth", strengthDepth.toString()));
    }
    return words;
  }

  /** What follows {@code --score} on the command line. */
  String score() {
    return strengthDepth == null ? BY_BIAS : "strength --depth " + strengthDepth;
  }
}
