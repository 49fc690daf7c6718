package dev.murmurlab.battery.internal.fit.table;

import dev.murmurlab.battery.TableKind;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a fit depends on but the keys. A remedy is another setup.
 *
 * @param levels one, or two that are judged jointly
 * @param kinds what the table is judged as
 * @param tolerance how many times a fair share is too much, where the hash is not the cause
 * @param saltsHotKeys whether the repeats of a hot key are dealt to all partitions in turn
 */
public record FitSetup(
    List<Level> levels, List<TableKind> kinds, double tolerance, boolean saltsHotKeys) {
  /** The same with one level replaced. */
  public FitSetup with(int index, Level level) {
    List<Level> changed = new ArrayList<>(levels);
    changed.set(index, level);
    return new FitSetup(changed, kinds, tolerance, saltsHotKeys);
  }

  /** The same with hot keys salted. */
  public FitSetup salted() {
    return new FitSetup(levels, kinds, tolerance, true);
  }
}
