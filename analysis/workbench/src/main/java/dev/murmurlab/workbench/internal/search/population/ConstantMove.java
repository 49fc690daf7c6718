package dev.murmurlab.workbench.internal.search.population;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A way to change a constant. The weights follow what each gained for its time on mixer32. */
enum ConstantMove {
  /** Adds or takes away a power of two. */
  STEP(5),
  /** Draws six neighbouring bits anew. */
  WINDOW(3),
  /** Draws the top byte anew: a small change, since few bits of a product depend on it. */
  TOP_BYTE(1),
  /** Draws the low byte anew, which founds a family. */
  LOW_BYTE(3),
  /** Puts in a bit, so that the patterns above it move up whole. */
  INSERT(2),
  /** Takes out a bit, so that the patterns above it move down whole. */
  DELETE(2),
  /** Takes the bits on one side of a cut from another parent's constant, or from its negative. */
  SPLICE(3),
  /** Draws all bits anew. */
  JUMP(1);

  private static final List<ConstantMove> URN =
      Arrays.stream(values())
          .flatMap(move -> Collections.nCopies(move.weight, move).stream())
          .toList();

  private final int weight;

  ConstantMove(int weight) {
    this.weight = weight;
  }

  static ConstantMove draw(Random random) {
    return URN.get(random.nextInt(URN.size()));
  }

  /** The changed value, which the caller cuts to {@code width} bits. */
  long apply(long value, long other, int width, Random random) {
    int bit = 1 + random.nextInt(width - 1);
    long below = (1L << bit) - 1;
    long noise = random.nextLong();
    long sign = random.nextBoolean() ? 1 : -1;
    return switch (this) {
      case STEP -> value + (sign << bit);
      case WINDOW -> value ^ ((noise & 0x3f) << bit >>> 2);
      case TOP_BYTE -> value ^ (noise << (width - Byte.SIZE));
      case LOW_BYTE -> value ^ (noise & 0xff);
      case INSERT -> (value & below) | (noise & (1L << bit)) | ((value & ~below) << 1);
      case DELETE -> (value & below) | ((value >>> 1) & ~below) | (noise << (width - 1));
      case SPLICE -> value ^ ((value ^ (sign * other)) & (noise < 0 ? below : ~below));
      case JUMP -> noise;
    };
  }
}
