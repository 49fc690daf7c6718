package dev.murmurlab.variants;

import dev.murmurlab.variants.internal.emit.JavaEmitter;
import dev.murmurlab.variants.internal.parse.MixerNotation;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * A function from one word to another, such as a hash's finalizer.
 *
 * @param width 32 or 64
 * @param steps applied in order
 */
public record Mixer(int width, List<Step> steps) {
  /**
   * The operations of hash-prospector, under its names. {@code n} is a step's operand. {@code ROT},
   * {@code XORL} and {@code XORR} may have several {@link Step#distances() distances}, and then XOR
   * all their rotations or shifts together.
   */
  public enum Op {
    /** {@code x ^= n}. */
    XOR,
    /** {@code x *= n}. */
    MUL,
    /** {@code x += n}. */
    ADD,
    /** Rotates left by {@code n}. */
    ROT,
    /** {@code x = ~x}. */
    NOT,
    /** Reverses the bytes. */
    BSWAP,
    /** {@code x ^= x << n}. */
    XORL,
    /** {@code x ^= x >>> n}. */
    XORR,
    /** {@code x += x << n}. */
    ADDL,
    /** {@code x -= x << n}. */
    SUBL
  }

  /**
   * One operation.
   *
   * @param op what it does
   * @param operand an unsigned constant or a shift; 0 for an operation that takes none. Several
   *     distances take a byte each, the smallest in the lowest
   */
  public record Step(Op op, long operand) {
    /** Its shifts or rotations, the smallest first; none if the operation takes none. */
    public List<Integer> distances() {
      List<Integer> distances = new ArrayList<>();
      for (long left = MixerNotation.takesShift(op) ? operand : 0; left != 0; left >>>= Byte.SIZE) {
        distances.add((int) (left & 0xff));
      }
      return List.copyOf(distances);
    }
  }

  /** Checks the width, and that every operand fits it. */
  public Mixer {
    steps = List.copyOf(steps);
    if (width != 32 && width != 64) {
      throw new VariantException("a mixer's width must be 32 or 64, not " + width);
    }
    if (steps.isEmpty()) {
      throw new VariantException("a mixer needs at least one step");
    }
    for (Step step : steps) {
      long operand = step.operand();
      if (MixerNotation.takesShift(step.op()) && !distancesFit(step, width)) {
        throw new VariantException(
            "shift %s is out of range: a %s-bit mixer takes 1 to %s"
                .formatted(MixerNotation.distances(step), width, width - 1));
      }
      if (!MixerNotation.takesShift(step.op()) && width == 32 && operand >>> 32 != 0) {
        throw new VariantException(Long.toHexString(operand) + " does not fit in 32 bits");
      }
    }
  }

  private static boolean distancesFit(Step step, int width) {
    List<Integer> distances = step.distances();
    if (distances.isEmpty() || (distances.size() > 1 && !MixerNotation.takesSeveral(step.op()))) {
      return false;
    }
    int least = step.op() == Op.ROT ? 0 : 1;
    for (int distance : distances) {
      if (distance < least || distance >= width) {
        return false;
      }
      least = distance + 1;
    }
    return true;
  }

  /**
   * Reads a name such as {@code fmix32}, or one of the notations {@code [16 7feb352d 15 846ca68b
   * 16]} and {@code xorr:16,mul:7feb352d}. The width is 64 if a constant has more than eight digits
   * or a mixer without constants has a shift past 31, and otherwise 32. A first step of {@code
   * bits:64} states it.
   */
  public static Mixer parse(String text) {
    return MixerNotation.parse(text, 0);
  }

  /** Reads a mixer that must have the given width. */
  public static Mixer parse(String text, int width) {
    return MixerNotation.parse(text, width);
  }

  /** The names that {@link #parse} knows. */
  public static List<String> names() {
    return MixerNotation.NAMED.keySet().asList();
  }

  /** Mixes the low {@link #width} bits of {@code value}. The result is unsigned. */
  public long apply(long value) {
    Arithmetic arithmetic = new Arithmetic(width);
    long x = value & arithmetic.mask();
    for (Step step : steps) {
      long n = step.operand();
      x =
          switch (step.op()) {
            case XOR -> x ^ n;
            case MUL -> x * n;
            case ADD -> x + n;
            case ROT -> moved(arithmetic, Operator.ROTATE_LEFT, x, n);
            case NOT -> ~x;
            case BSWAP -> arithmetic.apply(Operator.BYTE_SWAP, x, 0);
            case XORL -> x ^ moved(arithmetic, Operator.SHIFT_LEFT, x, n);
            case XORR -> x ^ moved(arithmetic, Operator.SHIFT_RIGHT, x, n);
            case ADDL -> x + (x << n);
            case SUBL -> x - (x << n);
          };
      x &= arithmetic.mask();
    }
    return x;
  }

  private static long moved(Arithmetic arithmetic, Operator move, long x, long distances) {
    long sum = 0;
    for (long left = distances; left != 0; left >>>= Byte.SIZE) {
      sum ^= arithmetic.apply(move, x, left & 0xff);
    }
    return sum;
  }

  /**
   * Compiles it to JVM code that gives the values of {@link #apply} at the speed of code written by
   * hand. Each call takes a few milliseconds and makes a new class.
   */
  public LongUnaryOperator compile() {
    return JavaEmitter.compile(this);
  }

  /**
   * The mixer that undoes this one. There is none if a multiplier is even, or if a step XORs an
   * even number of rotations.
   */
  public Optional<Mixer> inverse() {
    if (steps.stream().anyMatch(Mixer::losesInformation)) {
      return Optional.empty();
    }
    List<Step> undo = new ArrayList<>();
    for (Step step : steps) {
      undo.addAll(0, undo(step));
    }
    return Optional.of(new Mixer(width, undo));
  }

  private static boolean losesInformation(Step step) {
    return (step.op() == Op.MUL && step.operand() % 2 == 0)
        || (step.op() == Op.ROT && step.distances().size() % 2 == 0);
  }

  private List<Step> undo(Step step) {
    long n = step.operand();
    return switch (step.op()) {
      case XOR, NOT, BSWAP -> List.of(step);
      case ADD -> List.of(new Step(Op.ADD, -n & new Arithmetic(width).mask()));
      case ROT ->
          step.distances().size() == 1 ? List.of(new Step(Op.ROT, width - n)) : doublings(step);
      case MUL -> divideBy(n);
      case ADDL -> divideBy(1 + (1L << n));
      case SUBL -> divideBy(1 - (1L << n));
      case XORL, XORR -> doublings(step);
    };
  }

  /**
   * Doing such a step twice doubles its distances, and doing it {@code width} times changes
   * nothing. So it is undone by doing it 1 + 2 + 4 + … = {@code width - 1} times.
   */
  private List<Step> doublings(Step step) {
    List<Step> doublings = new ArrayList<>();
    for (int times = 1; times < width; times *= 2) {
      long distances = 0;
      for (int distance : step.distances()) {
        if (step.op() == Op.ROT || distance * times < width) {
          distances ^= 1L << (distance * times % width);
        }
      }
      if (distances >>> 1 != 0) {
        doublings.add(
            MixerNotation.stepOf(
                step.op(), BitSet.valueOf(new long[] {distances}).stream().toArray()));
      }
    }
    return doublings;
  }

  private List<Step> divideBy(long odd) {
    BigInteger modulus = BigInteger.ONE.shiftLeft(width);
    return List.of(new Step(Op.MUL, BigInteger.valueOf(odd).modInverse(modulus).longValue()));
  }

  /** The mixer in a notation that {@link #parse} reads back: the bracketed one where it fits. */
  @Override
  public String toString() {
    return MixerNotation.format(this);
  }
}
