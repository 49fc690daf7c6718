package dev.murmurlab.battery.internal.check;

import java.util.Arrays;
import java.util.List;

/** A copy of as many neighbouring bins' counts as a picture can show. Immutable. */
public final class BinExcerpt {
  /** The bins in a full row of the picture. */
  public static final int ROW = 64;

  private final int first;
  private final int[] counts;

  /** Copies whole rows of the first {@code bins} counts, around one of them. */
  public BinExcerpt(int[] all, int bins, int around) {
    int shown = bins <= ROW ? bins : Math.min(ROW * ROW, bins - bins % ROW);
    first = Math.min(around - around % shown, bins - shown);
    counts = Arrays.copyOfRange(all, first, first + shown);
  }

  /** The number of its first bin. */
  public int first() {
    return first;
  }

  /** The number of its last bin. */
  public int last() {
    return first + counts.length - 1;
  }

  /** The counts. */
  public List<Integer> counts() {
    return Arrays.stream(counts).boxed().toList();
  }
}
