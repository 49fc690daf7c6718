package dev.murmurlab.variants.internal.program;

import java.util.List;
import java.util.Locale;

/** How a key is cut into blocks and a tail. A word may have fewer bits than {@code width}. */
public record BlockLayout(
    int width, List<String> words, int wordBytes, int stride, TailMode tailMode) {
  public enum TailMode {
    /** The tail is what is left of a block, and its stage is skipped when nothing is. */
    PARTIAL,
    /** The same bytes, but the stage runs even on none. */
    ALWAYS,
    /** The last block is the tail even when it is whole. */
    LAST,
    /** There is no block loop. The tail is the whole key, and has loops of its own. */
    WHOLE;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public int blockBytes() {
    return words.size() * wordBytes;
  }

  public boolean hasBlockLoop() {
    return tailMode != TailMode.WHOLE;
  }

  /** The block loop, if there is one, runs while at least this many bytes remain. */
  public int loopThreshold() {
    return Math.max(blockBytes(), stride) + (tailMode == TailMode.LAST ? 1 : 0);
  }

  public int shortestTail() {
    return tailMode == TailMode.PARTIAL ? 1 : 0;
  }

  /** A stride past the block size can leave more than this, and those bytes are ignored. */
  public int longestTail() {
    return switch (tailMode) {
      case PARTIAL, ALWAYS -> blockBytes() - 1;
      case LAST -> blockBytes();
      case WHOLE -> Integer.MAX_VALUE;
    };
  }

  public int blocks(int length) {
    return !hasBlockLoop() || length < loopThreshold()
        ? 0
        : (length - loopThreshold()) / stride + 1;
  }
}
