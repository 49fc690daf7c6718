package dev.murmurlab.workbench.internal.bias;

/** Allocates the rows of words that the kernels work on. */
final class PaddedRows {
  /**
   * With the array's header, this rounds a row up to whole cache lines. Rows that are allocated
   * together then share one alignment, so a loop that aligns one of them aligns them all.
   */
  private static final int PADDING = 12;

  private PaddedRows() {}

  /** Returns {@code count} rows of zeros, each with room for at least {@code length} words. */
  static int[][] allocate(int count, int length) {
    return new int[count][length + PADDING];
  }
}
