package dev.murmurlab.filter.internal.cuckoo;

import dev.murmurlab.filter.internal.cuckoo.Entries.EntryTaker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The entries whose paths start alike: a table, and a list for those that it cannot take. A key
 * takes two slots at most, so its further adds are only counted, and never crowd other keys out. A
 * block with very few entries has the list alone.
 */
final class CuckooBlock extends SlotTable {
  private static final int MOST_COPIES = 2;

  /** What this object and the headers of its arrays take, with compressed references. */
  private static final int OBJECT_BYTES = 64 + 16;

  /** Only a root that has this token may change the block. Others share it, and copy it first. */
  final Object owner;

  /** The block grows before it takes more entries than this. */
  final int limit;

  /** The slots in use, and the pairs in the list. */
  int used;

  long @Nullable [] list;

  CuckooBlock(
      CuckooShape shape, int buckets, int prefix, int depth, boolean hasTable, Object owner) {
    super(shape, buckets, prefix, depth, hasTable);
    this.owner = owner;
    // At an eighth, a list is as large as the table.
    limit = (int) (4 * buckets * (hasTable ? shape.load(depth) : 0.125));
  }

  boolean contains(long hash) {
    return contains(hash, slots, buckets, bucketBits);
  }

  /** Takes copies of its own fields from a caller who has them one cache miss sooner. */
  boolean contains(long hash, byte[] slots, int buckets, int bucketBits) {
    int head = Entries.head(hash);
    int first = Entries.bucket(hash, buckets);
    if (slots.length > 0
        && holds(
            slots,
            first * bucketBits,
            Entries.otherBucket(first, head, buckets) * bucketBits,
            head,
            Entries.path(hash))) {
      return true;
    }
    long[] list = this.list;
    return list != null && EntryList.longestMatch(list, Entries.whole(hash, buckets)) != 0;
  }

  /**
   * Removes a hash in the usual case, where one slot matches it and nothing else does. Otherwise it
   * returns false.
   */
  boolean removePlain(long hash, int first, int second) {
    if (hasTable()
        && (list == null || EntryList.longestMatch(list, Entries.whole(hash, buckets)) == 0)
        && eraseOnlyMatch(first, second, Entries.head(hash), Entries.path(hash))) {
      used--;
      return true;
    }
    return false;
  }

  /** Returns the longest entry that starts a whole one, or 0. */
  long longestMatch(long whole) {
    long listed = list == null ? 0 : EntryList.longestMatch(list, whole);
    if (!hasTable()) {
      return listed;
    }
    int head = Entries.headOf(whole);
    int first = Entries.bucketOf(whole);
    long field = longestField(first, Entries.otherBucket(first, head, buckets), head, whole);
    return field == 0 ? listed : Math.max(listed, (whole & ~Entries.FIELD) | field);
  }

  /** Adds an entry once, and returns whether none matched it. Out of memory, nothing changes. */
  boolean add(long entry) {
    boolean unlisted = list == null || EntryList.longestMatch(list, entry) == 0;
    int copies = 0;
    if (hasTable()) {
      int head = Entries.headOf(entry);
      int first = Entries.bucketOf(entry);
      int second = Entries.otherBucket(first, head, buckets);
      copies = copies(first, second, head, entry);
      if (copies < MOST_COPIES && insert(first, second, head, entry & Entries.FIELD)) {
        used++;
        return unlisted && copies == 0;
      }
    }
    count(entry, 1);
    return unlisted && copies == 0;
  }

  /** Takes over an entry of a block that this one replaces. */
  void adopt(long entry, long count) {
    if (count > MOST_COPIES) {
      count(entry, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      add(entry);
    }
  }

  private void count(long entry, long count) {
    int before = EntryList.size(list);
    list = EntryList.plus(list, entry, count);
    used += EntryList.size(list) - before;
  }

  /** Removes this very entry once. It allocates nothing. */
  void remove(long entry) {
    int before = EntryList.size(list);
    if (list != null && EntryList.remove(list, entry)) {
      used += EntryList.size(list) - before;
      list = EntryList.size(list) == 0 ? null : list;
    } else if (hasTable()) {
      int head = Entries.headOf(entry);
      int first = Entries.bucketOf(entry);
      int second = Entries.otherBucket(first, head, buckets);
      used -= erase(first, second, head, entry & Entries.FIELD) ? 1 : 0;
    }
  }

  /** Gives back the list's room once half of it is spare. */
  void trim() {
    if (list != null && list.length > 2 * EntryList.end(list) + 8) {
      list = Arrays.copyOf(list, EntryList.end(list));
    }
  }

  /** Fills the two halves. A slot keeps its place, so nothing is searched, and nothing can fail. */
  void splitInto(CuckooBlock[] halves) {
    for (int slot = 0; slot < 4 * buckets; slot++) {
      int head = headAt(slot);
      if (head != 0) {
        long field = field(codeAt(slot));
        int side = (int) (field >>> depth) & 1;
        halves[side].place(slot, head, field);
        if (Entries.length(field) <= depth) {
          halves[1 - side].place(slot, head, field);
        }
      }
    }
    forEachListed(
        (entry, count) -> {
          for (CuckooBlock half : halves) {
            if (half.covers(entry)) {
              half.adopt(entry, count);
            }
          }
        });
  }

  /**
   * Takes the entries of two halves. Those of one keep their slots, and most of the other's their
   * buckets.
   */
  void fillFrom(CuckooBlock half, CuckooBlock sibling) {
    for (int slot = 0; slot < 4 * buckets; slot++) {
      int head = half.headAt(slot);
      if (head != 0) {
        place(slot, head, half.field(half.codeAt(slot)));
      }
    }
    for (int slot = 0; slot < 4 * buckets; slot++) {
      int head = sibling.headAt(slot);
      long field = head == 0 ? 1 : sibling.field(sibling.codeAt(slot));
      // A void is in both.
      if (Entries.length(field) >= sibling.depth) {
        int free = freeSlot(slot >>> 2);
        if (free >= 0) {
          place(free, head, field);
        } else {
          add(Entries.of(slot >>> 2, head, buckets, field));
        }
      }
    }
    half.forEachListed(this::adopt);
    sibling.forEachListed(
        (entry, count) -> {
          if (Entries.length(entry) >= sibling.depth) {
            adopt(entry, count);
          }
        });
  }

  private void place(int slot, int head, long field) {
    set(slot, head, code(field));
    used++;
  }

  /** Returns whether an entry, or a copy of it, belongs here. */
  boolean covers(long entry) {
    return Entries.agree(entry, prefix, Math.min(depth, Entries.length(entry)));
  }

  /** While another thread changes the block, this may miss or repeat entries. */
  void forEach(EntryTaker taker) {
    for (int slot = 0; hasTable() && slot < 4 * buckets; slot++) {
      int head = headAt(slot);
      if (head != 0) {
        taker.take(Entries.of(slot >>> 2, head, buckets, field(codeAt(slot))), 1);
      }
    }
    forEachListed(taker);
  }

  private void forEachListed(EntryTaker taker) {
    long[] list = this.list;
    for (int i = 1; list != null && i < EntryList.end(list); i += 2) {
      taker.take(list[i], list[i + 1]);
    }
  }

  long bytes() {
    return OBJECT_BYTES + slots.length + (list == null ? 0 : Long.BYTES * (list.length + 2L));
  }
}
