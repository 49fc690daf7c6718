package dev.murmurlab.filter.internal.cuckoo;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sorted list of entries with their counts, in one array: the number of words in use, and then
 * the pairs. So a reader that races a writer stays within bounds. The empty list is null.
 */
final class EntryList {
  private EntryList() {}

  static int size(long @Nullable [] list) {
    return list == null ? 0 : end(list) / 2;
  }

  /** Returns the index after the last pair. */
  static int end(long[] list) {
    return (int) list[0] + 1;
  }

  /** Returns the longest entry that starts a whole one, or 0. */
  static long longestMatch(long[] list, long whole) {
    long longest = 0;
    int end = end(list);
    for (int i = seek(list, whole & ~Entries.FIELD);
        i < end && list[i] <= (whole | Entries.FIELD);
        i += 2) {
      if (Entries.agree(list[i], whole, Entries.length(list[i]))) {
        longest = list[i];
      }
    }
    return longest;
  }

  /** Returns the list with an entry counted more often. Out of memory, it changes nothing. */
  static long[] plus(long @Nullable [] list, long entry, long count) {
    if (list == null) {
      return new long[] {2, entry, count};
    }
    int at = seek(list, entry);
    int end = end(list);
    if (at < end && list[at] == entry) {
      list[at + 1] += count;
      return list;
    }
    long[] longer = end < list.length ? list : Arrays.copyOf(list, end + 2 + end / 8 * 2);
    System.arraycopy(list, at, longer, at + 2, end - at);
    longer[at] = entry;
    longer[at + 1] = count;
    longer[0] += 2;
    return longer;
  }

  /** Counts an entry once less, in place, and returns whether it was there. */
  static boolean remove(long[] list, long entry) {
    int at = seek(list, entry);
    int end = end(list);
    if (at == end || list[at] != entry) {
      return false;
    }
    if (--list[at + 1] == 0) {
      System.arraycopy(list, at + 2, list, at, end - at - 2);
      list[0] -= 2;
    }
    return true;
  }

  /** Returns the index of the first entry that is not below this one. */
  private static int seek(long[] list, long entry) {
    int low = 0;
    for (int high = size(list); low < high; ) {
      int middle = (low + high) >>> 1;
      if (list[2 * middle + 1] < entry) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return 2 * low + 1;
  }
}
