package dev.murmurlab.benchmarks.filter;

import java.util.Arrays;
import java.util.function.ToLongBiFunction;

/**
 * Takes one filter's turns. It is loaded once for each filter, and so speaks only the JDK's types.
 */
public final class TurnRunner implements ToLongBiFunction<String, int[]> {
  /** The keys in one call of a filter's loop. */
  private static final int RUN = 1000;

  private static final int WARM_UP_KEYS = 100_000;
  private static final int WARM_UP_ROUNDS = 4;

  private final Contender contender;
  private final Object absent;
  private final boolean[] answers;
  private Object present;
  private TimedFilter filter;

  /** Warms the code up on a small filter, and makes an empty one. The keys are arrays. */
  public TurnRunner(String name, Object present, Object absent) {
    this.contender = Contender.valueOf(name);
    this.absent = absent;
    KeyKind kind = present instanceof long[] ? KeyKind.LONG : KeyKind.URL;
    this.answers = new boolean[Math.max(length(present), length(absent))];
    this.present =
        present instanceof long[] longs
            ? Arrays.copyOf(longs, WARM_UP_KEYS)
            : Arrays.copyOf((String[]) present, WARM_UP_KEYS);
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      filter = contender.create(kind, WARM_UP_KEYS);
      for (Schedule.Task task : Schedule.Task.values()) {
        run(task, 0, WARM_UP_KEYS);
      }
    }
    this.present = present;
    this.filter = contender.create(kind, length(present));
  }

  private static int length(Object keys) {
    return keys instanceof long[] longs ? longs.length : ((String[]) keys).length;
  }

  @Override
  public long applyAsLong(String task, int[] range) {
    return run(Schedule.Task.valueOf(task), range[0], range[1]);
  }

  private long run(Schedule.Task task, int from, int to) {
    return switch (task) {
      case ADD -> add(from, to);
      case HIT -> {
        if (query(present, from, to) != to - from) {
          throw new IllegalStateException(contender + " lost a key");
        }
        yield to - from;
      }
      case MISS -> query(absent, from, to);
      case BITS -> filter.bits();
      case REMOVE -> contender.removes() ? remove(from, to) : 0;
    };
  }

  private int add(int from, int to) {
    int run = contender.isStatic() ? to - from : RUN;
    for (int start = from; start < to; start += run) {
      if (present instanceof long[] longs) {
        filter.addAll(longs, start, start + run);
      } else {
        filter.addAll((String[]) present, start, start + run);
      }
    }
    return to - from;
  }

  private int remove(int from, int to) {
    for (int start = from; start < to; start += RUN) {
      if (present instanceof long[] longs) {
        filter.removeAll(longs, start, start + RUN);
      } else {
        filter.removeAll((String[]) present, start, start + RUN);
      }
    }
    return to - from;
  }

  private int query(Object keys, int from, int to) {
    int found = 0;
    for (int start = from; start < to; start += RUN) {
      found +=
          keys instanceof long[] longs
              ? filter.query(longs, start, start + RUN, answers)
              : filter.query((String[]) keys, start, start + RUN, answers);
    }
    return found;
  }
}
