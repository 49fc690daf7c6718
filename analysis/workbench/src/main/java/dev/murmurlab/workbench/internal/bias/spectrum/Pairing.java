package dev.murmurlab.workbench.internal.bias.spectrum;

/**
 * How a harmonic of one output meets the same harmonic of its partner, the output for the flipped
 * input. Two different harmonics also meet, but their products cancel almost wholly.
 */
enum Pairing {
  /** With its mirror image, so that the term depends on the two words' difference. */
  DIFFERENCE,

  /** With itself, so that the term depends on the two words' sum. */
  SUM;

  /** What each bit past the middle of the word leaves of a sum's term, as measured. */
  private static final double FADING = 0.8;

  /** How large the terms of a product's {@code bit} tend to be, for their power. */
  double reach(int bit, int width) {
    return this == DIFFERENCE ? 1 : StrictMath.pow(FADING, Math.max(0, bit - width / 2));
  }
}
