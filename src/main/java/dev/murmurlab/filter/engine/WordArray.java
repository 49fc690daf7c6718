package dev.murmurlab.filter.engine;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A filter's 64-bit words: an array on the heap, or a read-only view of stored bytes. */
public final class WordArray {
  /**
   * Unused words before the first. G1 starts a large array on a region boundary and never moves it,
   * so these and the 16-byte header put every blocked cell on one cache line. Any other placement
   * is as correct, but costs most keys a second line.
   */
  public static final int PADDING = 6;

  /** The most words that fit in an array, with the padding. */
  public static final int MAX_WORDS = Integer.MAX_VALUE - 2 * Long.BYTES;

  /** The words in each buffer of a view but the last. One buffer cannot pass 2 GiB. */
  public static final int SEGMENT = 1 << 27;

  final long @Nullable [] array;
  private final LongBuffer[] segments;
  private final int count;

  private WordArray(long @Nullable [] array, LongBuffer[] segments, int count) {
    this.array = array;
    this.segments = segments;
    this.count = count;
  }

  /** Allocates words that are zero. */
  public static WordArray allocate(int count) {
    return new WordArray(new long[PADDING + count], new LongBuffer[0], count);
  }

  /** Returns a view of buffers, each but the last of {@link #SEGMENT} words. */
  public static WordArray over(LongBuffer[] segments) {
    return new WordArray(null, segments, Arrays.stream(segments).mapToInt(LongBuffer::limit).sum());
  }

  /** Returns the number of words, without the padding. */
  public int count() {
    return count;
  }

  /** Returns the words on the heap, without the padding. Write to it only before sharing them. */
  public LongBuffer buffer() {
    return LongBuffer.wrap(writable(array), PADDING, count).slice();
  }

  /** Returns a word, by an index that does not count the padding. */
  public long get(int index) {
    return array != null ? array[PADDING + index] : viewed(PADDING + index);
  }

  /** Returns new views of all the words, in order. */
  Stream<LongBuffer> pieces() {
    return array != null ? Stream.of(buffer()) : Arrays.stream(segments).map(LongBuffer::duplicate);
  }

  /** Returns a word of a view, by an index that counts the padding. */
  long viewed(int index) {
    int at = index - PADDING;
    return segments[at >>> Integer.numberOfTrailingZeros(SEGMENT)].get(at & (SEGMENT - 1));
  }

  static long[] writable(long @Nullable [] array) {
    if (array == null) {
      throw new UnsupportedOperationException(
          "the filter is read-only, as it was opened over stored bytes; change its copy()");
    }
    return array;
  }
}
