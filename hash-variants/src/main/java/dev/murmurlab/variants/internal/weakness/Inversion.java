package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;

/**
 * Solves an expression of one variable for a wanted value. Every invertible step of a Murmur is
 * either linear over bits (xorshifts, rotations) or carries only upwards (multiplies, additions).
 */
final class Inversion {
  private Inversion() {}

  static OptionalLong solve(Expression expression, long wanted, Arithmetic arithmetic) {
    if (expression instanceof Operation operation
        && operation.left() instanceof Operation inner
        && operation.right() instanceof Constant) {
      Expression outer =
          new Operation(operation.operator(), new Expression.Variable("x"), operation.right());
      OptionalLong middle = solve(outer, wanted, arithmetic);
      return middle.isPresent() ? solve(inner, middle.getAsLong(), arithmetic) : middle;
    }
    return solve(x -> arithmetic.evaluate(expression, name -> x), wanted, arithmetic.width());
  }

  /** Calls {@code f} at most {@code 2 * width + 4} times. */
  static OptionalLong solve(LongUnaryOperator f, long wanted, int width) {
    long input = bitByBit(f, wanted, width);
    if (f.applyAsLong(input) == wanted) {
      return OptionalLong.of(input);
    }
    input = byElimination(f, wanted, width);
    return f.applyAsLong(input) == wanted ? OptionalLong.of(input) : OptionalLong.empty();
  }

  /** Sets each bit, from the lowest, that makes more of the result's low bits right. */
  private static long bitByBit(LongUnaryOperator f, long wanted, int width) {
    long input = 0;
    int right = Long.numberOfTrailingZeros(f.applyAsLong(0) ^ wanted);
    for (int bit = 0; bit < width && right < Long.SIZE; bit++) {
      int rightIfSet = Long.numberOfTrailingZeros(f.applyAsLong(input | 1L << bit) ^ wanted);
      if (rightIfSet > right) {
        input |= 1L << bit;
        right = rightIfSet;
      }
    }
    return input;
  }

  /** Gaussian elimination: {@code inputs[b]} changes the result by a word whose top bit is b. */
  private static long byElimination(LongUnaryOperator f, long wanted, int width) {
    long origin = f.applyAsLong(0);
    long[] inputs = new long[width];
    long[] changes = new long[width];
    for (int bit = 0; bit < width; bit++) {
      long input = 1L << bit;
      long change = f.applyAsLong(input) ^ origin;
      while (change != 0 && changes[topBit(change)] != 0) {
        input ^= inputs[topBit(change)];
        change ^= changes[topBit(change)];
      }
      if (change != 0) {
        inputs[topBit(change)] = input;
        changes[topBit(change)] = change;
      }
    }
    long solution = 0;
    long left = wanted ^ origin;
    while (left != 0 && changes[topBit(left)] != 0) {
      solution ^= inputs[topBit(left)];
      left ^= changes[topBit(left)];
    }
    return solution;
  }

  private static int topBit(long value) {
    return 63 - Long.numberOfLeadingZeros(value);
  }
}
