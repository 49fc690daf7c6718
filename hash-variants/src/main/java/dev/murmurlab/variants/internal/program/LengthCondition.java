package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import java.util.Optional;
import java.util.Set;

/** A comparison of {@code len} or {@code rest} with a constant: whether it is in a span, or not. */
public record LengthCondition(String variable, ByteSpan span, boolean negated) {
  public static Optional<LengthCondition> of(Expression test) {
    if (!(test instanceof Operation comparison) || !comparison.operator().isComparison()) {
      return Optional.empty();
    }
    boolean constantFirst = comparison.left() instanceof Constant;
    if (!((constantFirst ? comparison.right() : comparison.left()) instanceof Variable variable)
        || !((constantFirst ? comparison.left() : comparison.right()) instanceof Constant constant)
        || !Set.of(Program.LENGTH, Program.REST).contains(variable.name())) {
      return Optional.empty();
    }
    long bound =
        constant.value() < 0
            ? ByteSpan.UNBOUNDED + 1
            : Math.min(constant.value(), ByteSpan.UNBOUNDED + 1);
    ByteSpan span =
        switch (comparison.operator()) {
          case LESS -> constantFirst ? ByteSpan.from(bound + 1) : new ByteSpan(0, bound - 1);
          case AT_MOST -> constantFirst ? ByteSpan.from(bound) : new ByteSpan(0, bound);
          default -> ByteSpan.exactly(bound);
        };
    return Optional.of(
        new LengthCondition(variable.name(), span, comparison.operator() == Operator.UNEQUAL));
  }
}
