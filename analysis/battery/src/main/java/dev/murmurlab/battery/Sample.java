package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeySink;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.View;
import dev.murmurlab.filter.Hash64;

/**
 * One view of one pool under one hash. It holds no values, so a measurement can keep it for the
 * sake of a witness.
 *
 * <p>Values are <em>left-aligned</em>: a narrow hash fills the top of a word. Its high bits are
 * then where the sort and the grid expect them, and the grid's odd moduli do not mind the shift.
 */
record Sample(TestedHash hash, Pool pool, View view) {
  /** The fewest values on which a pass would mean something. */
  static final int FEWEST = 1024;

  static String tooFew(int keys) {
    return Words.format("too few keys to judge: %,d, and this needs about %,d", keys, 2 * FEWEST);
  }

  int width() {
    return hash.width();
  }

  /** Writes the pool's hashes, before any view, to the start of an array. */
  static void hashAll(TestedHash tested, Pool pool, long[] hashes) {
    Hash64 hash = tested.hash();
    int shift = Long.SIZE - tested.width();
    pool.inputs()
        .accept(
            new KeySink() {
              private int count;

              @Override
              public void accept(byte[] buffer, int length, long seed) {
                if ((count & 0xfff) == 0) {
                  Trial.checkpoint();
                }
                hashes[count++] = hash.hash(buffer, KeyBuffer.MARGIN, length, seed) << shift;
              }
            });
  }

  /** Names the inputs behind two of the view's values, by generating the pool again. */
  String describe(int first, int second) {
    int a = first * view.step();
    int b = second * view.step();
    int[] wanted = {a, a + view.lag(), b, b + view.lag()};
    String[] inputs = new String[wanted.length];
    int[] next = {0};
    pool.inputs()
        .accept(
            (buffer, length, seed) -> {
              for (int i = 0; i < wanted.length; i++) {
                if (wanted[i] == next[0]) {
                  inputs[i] = Words.input(buffer, KeyBuffer.MARGIN, length, seed);
                }
              }
              next[0]++;
            });
    return view.lag() == 0
        ? inputs[0] + " and " + inputs[2]
        : Words.format(
            "the XOR of the hashes of %s and %s, and that of %s and %s,",
            inputs[0], inputs[1], inputs[2], inputs[3]);
  }
}
