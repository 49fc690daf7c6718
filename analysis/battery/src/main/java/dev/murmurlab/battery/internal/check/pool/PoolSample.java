package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import java.util.List;

/**
 * One view of one pool under one hash. It holds no values, so a measurement can keep it for the
 * sake of a witness.
 *
 * <p>Values are <em>left-aligned</em>: a narrow hash fills the top of a word. Its high bits are
 * then where the sort and the grid expect them, and the grid's odd moduli do not mind the shift.
 */
record PoolSample(GuardedHash hash, Pool pool, PoolView view) {
  /** The fewest values on which a pass would mean something. */
  static final int FEWEST = 1024;

  static Observation tooFew(int keys) {
    return new Observation.TooFewKeys(keys, 2 * FEWEST);
  }

  int width() {
    return hash.width();
  }

  /** The inputs behind two of the view's values, found by generating the pool again. */
  List<HashInput> inputs(int first, int second) {
    int a = first * view.step();
    int b = second * view.step();
    int[] wanted =
        view.lag() == 0 ? new int[] {a, b} : new int[] {a, a + view.lag(), b, b + view.lag()};
    HashInput[] inputs = new HashInput[wanted.length];
    int[] next = {0};
    pool.inputs()
        .accept(
            (buffer, length, seed) -> {
              for (int i = 0; i < wanted.length; i++) {
                if (wanted[i] == next[0]) {
                  inputs[i] = new HashInput(buffer, length, seed);
                }
              }
              next[0]++;
            });
    return List.of(inputs);
  }
}
