package dev.murmurlab.battery.internal.keys;

/**
 * The values that are judged for a pool: its hashes, or the XOR of those {@code lag} apart. No XOR
 * closes a cycle, so under an ideal hash the values are as independent as the hashes.
 *
 * @param label what is added to a measure's name
 * @param lag zero for the hashes themselves
 * @param step the distance from one value's first hash to the next one's
 */
public record PoolView(String label, int lag, int step) {
  /** The hashes themselves. */
  public static final PoolView HASHES = new PoolView("", 0, 1);

  /** Each hash with the next. */
  public static final PoolView NEIGHBOURS = new PoolView(" of neighbours' XOR", 1, 1);

  /** The first hash with the second, the third with the fourth, and so on. */
  public static final PoolView PAIRS = new PoolView(" of the difference", 1, 2);

  /** Each hash with the one in the next row, where the keys form a table. */
  public static PoolView acrossRows(int rowLength) {
    return new PoolView(" of the XOR across rows", rowLength, 1);
  }

  /** Replaces hashes by this view's values, and returns how many there are. */
  public int apply(long[] hashes, int size) {
    if (lag == 0) {
      return size;
    }
    int count = Math.max(0, size - lag + step - 1) / step;
    for (int i = 0; i < count; i++) {
      hashes[i] = hashes[i * step] ^ hashes[i * step + lag];
    }
    return count;
  }

  /** Restores the hashes for another view. A view that skips hashes cannot, so it comes last. */
  public void undo(long[] values, int size) {
    for (int i = size - lag - 1; lag > 0 && i >= 0; i--) {
      values[i] ^= values[i + lag];
    }
  }
}
