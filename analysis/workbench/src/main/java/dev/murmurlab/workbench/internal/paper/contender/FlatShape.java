package dev.murmurlab.workbench.internal.paper.contender;

/** The size and addressing that the standard and the counting filter share. */
public record FlatShape(long slots, int probes) {
  private static final double LN_2 = Math.log(2);

  /** The textbook size and number of probes for a false-positive rate. */
  public static FlatShape sized(long keys, double rate) {
    long slots = (long) (-keys * Math.log(rate) / (LN_2 * LN_2));
    return new FlatShape(slots, (int) Math.round(LN_2 * slots / keys));
  }

  /**
   * Kirsch and Mitzenmacher's double hashing, scaled by a multiply. The baselines hash a key once
   * and never divide, so that the comparison does not rest on slow ones.
   */
  public long slot(long hash, int probe) {
    long value = hash + probe * Long.rotateLeft(hash, Integer.SIZE);
    return Math.multiplyHigh(value >>> 1, 2 * slots);
  }

  public Theory theory() {
    return Theory.textbook(slots, probes);
  }
}
