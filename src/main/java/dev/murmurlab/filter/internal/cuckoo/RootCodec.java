package dev.murmurlab.filter.internal.cuckoo;

import dev.murmurlab.filter.engine.WordArray;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes and reads the words of the roots, which docs/filter-format.md describes. */
final class RootCodec {
  private static final int HAS_TABLE = 1 << 8;

  private final WordArray words;
  private int at;

  RootCodec(WordArray words) {
    this.words = words;
  }

  /** Returns views of the words of a root that nobody changes. */
  static Stream<LongBuffer> write(CuckooRoot root) {
    CuckooBlock[] blocks = root.directory;
    return Stream.concat(
        Stream.of(word(Integer.numberOfTrailingZeros(blocks.length))),
        IntStream.range(0, blocks.length)
            .filter(i -> blocks[i].prefix == i)
            .boxed()
            .flatMap(i -> write(blocks[i])));
  }

  private static Stream<LongBuffer> write(CuckooBlock block) {
    int pairs = EntryList.size(block.list);
    return Stream.of(
        word((long) pairs << 32 | (block.hasTable() ? HAS_TABLE : 0) | block.depth),
        ByteBuffer.wrap(block.slots).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer(),
        block.list == null ? LongBuffer.allocate(0) : LongBuffer.wrap(block.list, 1, 2 * pairs));
  }

  private static LongBuffer word(long value) {
    return LongBuffer.wrap(new long[] {value});
  }

  CuckooRoot[] read(CuckooShape shape) {
    CuckooRoot[] roots = new CuckooRoot[shape.roots()];
    for (int r = 0; r < roots.length; r++) {
      long depth = next();
      require(depth >= shape.baseDepth() && depth <= shape.maxDepth());
      roots[r] = new CuckooRoot(shape, shape.buckets(r), (int) depth);
      CuckooBlock[] blocks = roots[r].directory;
      for (int prefix = 0; prefix < blocks.length; prefix++) {
        if (blocks[prefix] == null) {
          readBlock(roots[r], prefix);
        }
      }
    }
    require(at == words.count());
    return roots;
  }

  private void readBlock(CuckooRoot root, int prefix) {
    long word = next();
    int depth = (int) word & ~HAS_TABLE;
    boolean hasTable = (word & HAS_TABLE) != 0;
    int base = root.shape.baseDepth();
    require(depth >= base && depth <= Integer.numberOfTrailingZeros(root.directory.length));
    require(prefix >>> depth == 0 && (hasTable || depth == base));
    CuckooBlock block = root.newBlock(prefix, depth, hasTable);
    for (int i = 0; i < block.slots.length; i += Long.BYTES) {
      SlotTable.WORDS.set(block.slots, i, next());
    }
    long listed = 2 * (word >>> 32);
    require(listed <= words.count() - at);
    if (listed > 0) {
      long[] list = new long[(int) listed + 1];
      list[0] = listed;
      for (int i = 1; i < list.length; i++) {
        list[i] = next();
        require(list[i] > (i % 2 == 1 && i > 1 ? list[i - 2] : 0));
      }
      block.list = list;
    }
    // No entry is so short that a void of it could have no code, or cover a block of the base
    // depth.
    int shortest = Math.max(base, root.shape.maxDepth() - SlotTable.VOID_CODES);
    block.forEach(
        (entry, count) -> {
          int length = Entries.length(entry);
          require(length >= shortest && block.covers(entry));
          require(Entries.headOf(entry) != 0 && Entries.bucketOf(entry) < block.buckets);
          block.used++;
          // A void counts in the first block that has it.
          root.keys += prefix >>> Math.min(length, depth) == 0 ? count : 0;
        });
    root.install(block);
  }

  private long next() {
    require(at < words.count());
    return words.get(at++);
  }

  private void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException("its blocks make no sense at word " + at);
    }
  }
}
