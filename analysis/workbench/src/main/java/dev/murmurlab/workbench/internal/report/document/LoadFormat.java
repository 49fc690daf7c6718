package dev.murmurlab.workbench.internal.report.document;

/** How the page and the terminal spell the figures of a fit. */
public final class LoadFormat {
  private LoadFormat() {}

  /** An ideal hash's mean of a count. */
  public static String mean(double count) {
    return Format.fixed(count, count < 100 ? 1 : 0);
  }

  /** A mean probe length. In a large table it differs from 1 only in the decimals. */
  public static String probes(double length) {
    return Format.fixed(length, length < 100 ? 3 : 1);
  }
}
