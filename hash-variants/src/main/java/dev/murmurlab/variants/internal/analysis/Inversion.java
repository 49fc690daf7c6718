package dev.murmurlab.variants.internal.analysis;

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
    LongUnaryOperator f = x -> arithmetic.evaluate(expression, name -> x);
    long input = bitByBit(f, wanted, arithmetic.width());
    if (f.applyAsLong(input) != wanted) {
      input = byElimination(f, wanted, arithmetic.width());
    }
    return f.applyAsLong(input) == wanted ? OptionalLong.of(input) : OptionalLong.empty();
  }

  private static long bitByBit(LongUnaryOperator f, long wanted, int width) {
    long input = 0;
    for (int bit = 0; bit < width; bit++) {
      input |= (f.applyAsLong(input) ^ wanted) & (1L << bit);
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
