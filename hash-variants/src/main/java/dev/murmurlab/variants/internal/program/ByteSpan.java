package dev.murmurlab.variants.internal.program;

/** A number of bytes that is known to lie from {@code least} to {@code most}. */
public record ByteSpan(long least, long most) {
  /** More than any key has, and few enough to add without overflow. */
  public static final long UNBOUNDED = 1L << 60;

  static ByteSpan exactly(long bytes) {
    return new ByteSpan(bytes, bytes);
  }

  public static ByteSpan from(long least) {
    return new ByteSpan(least, UNBOUNDED);
  }

  boolean isEmpty() {
    return least > most;
  }

  public boolean isExact() {
    return least == most;
  }

  ByteSpan plus(ByteSpan other) {
    return new ByteSpan(least + other.least, most + other.most);
  }

  ByteSpan minus(ByteSpan other) {
    return new ByteSpan(least - other.most, most - other.least);
  }

  ByteSpan within(ByteSpan other) {
    return new ByteSpan(Math.max(least, other.least), Math.min(most, other.most));
  }

  /** The least span that holds all of this one that is not in the other. */
  ByteSpan outside(ByteSpan other) {
    return within(new ByteSpan(0, other.least - 1)).or(within(from(other.most + 1)));
  }

  /** The least span that holds both. */
  ByteSpan or(ByteSpan other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new ByteSpan(Math.min(least, other.least), Math.max(most, other.most));
  }
}
