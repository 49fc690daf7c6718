package dev.murmurlab.variants;

import java.util.List;
import java.util.Locale;

/** How a key is cut into blocks and a tail. */
record Layout(int width, List<String> words, int stride, TailMode tailMode) {
  enum TailMode {
    /** The tail is what is left of a block, and its stage is skipped when nothing is. */
    PARTIAL,
    /** The same bytes, but the stage runs even on none. */
    ALWAYS,
    /** The last block is the tail even when it is whole. */
    LAST;

    String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  int wordBytes() {
    return width / 8;
  }

  int blockBytes() {
    return words.size() * wordBytes();
  }

  /** The block loop runs while at least this many bytes remain. */
  int loopThreshold() {
    return Math.max(blockBytes(), stride) + (tailMode == TailMode.LAST ? 1 : 0);
  }

  int shortestTail() {
    return tailMode == TailMode.PARTIAL ? 1 : 0;
  }

  /** A stride past the block size can leave more than this, and those bytes are ignored. */
  int longestTail() {
    return tailMode == TailMode.LAST ? blockBytes() : blockBytes() - 1;
  }

  int blocks(int length) {
    return length < loopThreshold() ? 0 : (length - loopThreshold()) / stride + 1;
  }

  int rest(int length) {
    return length - blocks(length) * stride;
  }

  boolean runsTail(int rest) {
    return rest >= shortestTail() && rest <= longestTail();
  }
}
