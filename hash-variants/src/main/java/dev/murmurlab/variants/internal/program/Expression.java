package dev.murmurlab.variants.internal.program;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A value in a stage, with parameters and mixers already resolved. */
public sealed interface Expression {
  /** An unsigned value of the variant's width. */
  record Constant(long value) implements Expression {}

  record Variable(String name) implements Expression {}

  record Operation(Operator operator, Expression left, Expression right) implements Expression {}

  /** This expression and all inside it, outermost first. */
  default Stream<Expression> parts() {
    return this instanceof Operation operation
        ? Stream.concat(
            Stream.of(this), Stream.concat(operation.left().parts(), operation.right().parts()))
        : Stream.of(this);
  }

  default Stream<Operation> operations() {
    return parts().filter(Operation.class::isInstance).map(Operation.class::cast);
  }

  default Set<String> variables() {
    return parts()
        .filter(Variable.class::isInstance)
        .map(part -> ((Variable) part).name())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
