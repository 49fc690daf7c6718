package dev.murmurlab.variants;

import dev.murmurlab.variants.internal.parse.MixerNotation;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A function from one word to another, such as a hash's finalizer.
 *
 * @param width 32 or 64
 * @param steps applied in order
 */
public record Mixer(int width, List<Step> steps) {
  /** The operations of hash-prospector, under its names. {@code n} is a step's operand. */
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
   * @param operand an unsigned constant or a shift; 0 for an operation that takes none
   */
  public record Step(Op op, long operand) {}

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
      if (MixerNotation.takesShift(step.op()) && (operand < 1 || operand >= width)) {
        throw new VariantException(
            "shift %s is out of range: a %s-bit mixer takes 1 to %s"
                .formatted(operand, width, width - 1));
      }
      if (width == 32 && operand >>> 32 != 0) {
        throw new VariantException(Long.toHexString(operand) + " does not fit in 32 bits");
      }
    }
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
            case ROT -> arithmetic.apply(Operator.ROTATE_LEFT, x, n);
            case NOT -> ~x;
            case BSWAP -> arithmetic.apply(Operator.BYTE_SWAP, x, 0);
            case XORL -> x ^ (x << n);
            case XORR -> x ^ (x >>> n);
            case ADDL -> x + (x << n);
            case SUBL -> x - (x << n);
          };
      x &= arithmetic.mask();
    }
    return x;
  }

  /** The mixer that undoes this one. There is none if a multiplier is even. */
  public Optional<Mixer> inverse() {
    if (steps.stream().anyMatch(step -> step.op() == Op.MUL && step.operand() % 2 == 0)) {
      return Optional.empty();
    }
    List<Step> undo = new ArrayList<>();
    for (Step step : steps) {
      undo.addAll(0, undo(step));
    }
    return Optional.of(new Mixer(width, undo));
  }

  private List<Step> undo(Step step) {
    long n = step.operand();
    return switch (step.op()) {
      case XOR, NOT, BSWAP -> List.of(step);
      case ADD -> List.of(new Step(Op.ADD, -n & new Arithmetic(width).mask()));
      case ROT -> List.of(new Step(Op.ROT, width - n));
      case MUL -> divideBy(n);
      case ADDL -> divideBy(1 + (1L << n));
      case SUBL -> divideBy(1 - (1L << n));
      case XORL, XORR -> {
        // Repeating a xorshift doubles its distance, until nothing is left in the word.
        List<Step> doublings = new ArrayList<>();
        for (long shift = n; shift < width; shift *= 2) {
          doublings.add(new Step(step.op(), shift));
        }
        yield doublings;
      }
    };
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
