package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import java.util.Optional;

/**
 * A count of bytes of the form {@code lengths * len + rests * rest + constant}, as nearly every
 * offset is. It can be bounded, and written in the type in which a language indexes.
 */
public record KeyOffset(int lengths, int rests, long constant) {
  private static final long LARGEST_CONSTANT = 1 << 20;

  public static Optional<KeyOffset> of(Expression offset, Arithmetic arithmetic) {
    if (offset instanceof Constant constant) {
      long value = arithmetic.signed(constant.value());
      boolean small = value >= -LARGEST_CONSTANT && value <= LARGEST_CONSTANT;
      return small ? Optional.of(new KeyOffset(0, 0, value)) : Optional.empty();
    }
    if (offset instanceof Variable variable) {
      return Optional.of(
          variable.name().equals(Program.LENGTH) ? new KeyOffset(1, 0, 0) : new KeyOffset(0, 1, 0));
    }
    if (offset instanceof Operation sum
        && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT)) {
      int sign = sum.operator() == Operator.ADD ? 1 : -1;
      return of(sum.left(), arithmetic)
          .flatMap(left -> of(sum.right(), arithmetic).map(right -> left.plus(sign, right)))
          .filter(total -> total.lengths >= 0 && total.lengths <= 1 && Math.abs(total.rests) <= 1);
    }
    return Optional.empty();
  }

  private KeyOffset plus(int sign, KeyOffset other) {
    return new KeyOffset(
        lengths + sign * other.lengths,
        rests + sign * other.rests,
        constant + sign * other.constant);
  }

  public KeyOffset plus(long bytes) {
    return new KeyOffset(lengths, rests, constant + bytes);
  }

  /** The bytes from here to the key's end. */
  public KeyOffset left() {
    return new KeyOffset(1, 0, 0).plus(-1, this);
  }

  public KeyOffset negated() {
    return new KeyOffset(0, 0, 0).plus(-1, this);
  }
}
