package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Conditional;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import java.util.function.ToLongFunction;

/** Unsigned arithmetic of one width, on values and on expressions. */
public record Arithmetic(int width) {
  public static final Constant ZERO = new Constant(0);

  public long mask() {
    return -1L >>> -width;
  }

  /** A value read as two's complement. */
  public long signed(long value) {
    return value << -width >> -width;
  }

  public long apply(Operator operator, long a, long b) {
    int count = (int) b & (width - 1);
    long result =
        switch (operator) {
          case ADD -> a + b;
          case SUBTRACT -> a - b;
          case MULTIPLY -> a * b;
          case DIVIDE -> Long.divideUnsigned(a, b);
          case REMAINDER -> Long.remainderUnsigned(a, b);
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          case SHIFT_LEFT -> a << count;
          case SHIFT_RIGHT -> a >>> count;
          case ROTATE_LEFT -> (a << count) | (a >>> (width - count));
          case BYTE_SWAP -> Long.reverseBytes(a) >>> -width;
          case MULTIPLY_HIGH -> unsignedHigh(a, b);
          case SIGNED_HIGH -> signedHigh(a, b);
          case FOLD -> unsignedHigh(a, b) ^ (a * b);
          case SIGNED_FOLD -> signedHigh(a, b) ^ (a * b);
          case LESS -> Long.compareUnsigned(a, b) < 0 ? 1 : 0;
          case AT_MOST -> Long.compareUnsigned(a, b) <= 0 ? 1 : 0;
          case EQUAL -> a == b ? 1 : 0;
          case UNEQUAL -> a != b ? 1 : 0;
        };
    return result & mask();
  }

  private long signedHigh(long a, long b) {
    return width == 64 ? Math.multiplyHigh(a, b) : ((long) (int) a * (int) b) >> 32;
  }

  private long unsignedHigh(long a, long b) {
    return width == 64 ? signedHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a) : (a * b) >>> 32;
  }

  /** The value of an expression, for a key of zeros. */
  public long evaluate(Expression expression, ToLongFunction<String> variables) {
    if (expression instanceof Operation operation) {
      return apply(
          operation.operator(),
          evaluate(operation.left(), variables),
          evaluate(operation.right(), variables));
    }
    if (expression instanceof Conditional conditional) {
      boolean holds = evaluate(conditional.test(), variables) != 0;
      return evaluate(holds ? conditional.then() : conditional.otherwise(), variables);
    }
    if (expression instanceof Variable variable) {
      return variables.applyAsLong(variable.name());
    }
    return expression instanceof Constant constant ? constant.value() : 0;
  }

  /** The conditional, or one side of it if the test is constant. */
  public static Expression choose(Expression test, Expression then, Expression otherwise) {
    if (test instanceof Constant) {
      return test.equals(ZERO) ? otherwise : then;
    }
    return new Conditional(test, then, otherwise);
  }

  /** The operation, folded where it can be. A commutative one has its constant on the right. */
  public Expression combine(Operator operator, Expression left, Expression right) {
    if (left instanceof Constant a && right instanceof Constant b) {
      return new Constant(apply(operator, a.value(), b.value()));
    }
    if (operator == Operator.AT_MOST && left.equals(ZERO)) {
      return new Constant(1);
    }
    if (left instanceof Constant && operator.isCommutative()) {
      return combine(operator, right, left);
    }
    if (right instanceof Constant constant) {
      long value = operator.isShift() ? constant.value() & (width - 1) : constant.value();
      return withConstant(operator, left, value);
    }
    if (left.equals(right) && (operator == Operator.XOR || operator == Operator.SUBTRACT)) {
      return ZERO;
    }
    if (left.equals(right) && (operator == Operator.AND || operator == Operator.OR)) {
      return left;
    }
    return new Operation(operator, left, right);
  }

  private static Expression withConstant(Operator operator, Expression left, long value) {
    Expression unfolded = new Operation(operator, left, new Constant(value));
    if (value != 0) {
      return value == 1 && operator == Operator.MULTIPLY ? left : unfolded;
    }
    return switch (operator) {
      case ADD, SUBTRACT, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT, ROTATE_LEFT -> left;
      case MULTIPLY, AND, MULTIPLY_HIGH, SIGNED_HIGH, FOLD, SIGNED_FOLD, LESS -> ZERO;
      case DIVIDE, REMAINDER, BYTE_SWAP, AT_MOST, EQUAL, UNEQUAL -> unfolded;
    };
  }
}
