package dev.murmurlab.variants.internal.program;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A value in a stage, with parameters and mixers already resolved. */
public sealed interface Expression {
  /** An unsigned value of the variant's width. */
  record Constant(long value) implements Expression {}

  record Variable(String name) implements Expression {}

  record Operation(Operator operator, Expression left, Expression right) implements Expression {}

  /** C's {@code test ? then : otherwise}. */
  record Conditional(Expression test, Expression then, Expression otherwise)
      implements Expression {}

  /**
   * Little-endian bytes of the key, with zeros for any that lie outside it. The offset depends on
   * lengths alone.
   */
  record Read(Expression offset, int bytes, ReadBounds bounds) implements Expression {
    public Read(Expression offset, int bytes) {
      this(offset, bytes, ReadBounds.UNKNOWN);
    }

    public boolean isInside() {
      return bounds.leastLeft() >= bytes;
    }
  }

  /**
   * What is proved of a read whose offset is not negative.
   *
   * @param leastLeft the fewest bytes from its offset to the key's end, which may be negative
   * @param mostLeft the most
   * @param shortestKey the least length of a key that gets here
   */
  record ReadBounds(long leastLeft, long mostLeft, long shortestKey) {
    static final ReadBounds UNKNOWN = new ReadBounds(Long.MIN_VALUE, Long.MAX_VALUE, 0);
  }

  default List<Expression> operands() {
    if (this instanceof Operation operation) {
      return List.of(operation.left(), operation.right());
    }
    if (this instanceof Conditional conditional) {
      return List.of(conditional.test(), conditional.then(), conditional.otherwise());
    }
    return this instanceof Read read ? List.of(read.offset()) : List.of();
  }

  /** Visits this expression and all inside it, outermost first. */
  default void forEachPart(Consumer<Expression> visitor) {
    visitor.accept(this);
    for (Expression operand : operands()) {
      operand.forEachPart(visitor);
    }
  }

  default Stream<Expression> parts() {
    Stream.Builder<Expression> parts = Stream.builder();
    forEachPart(parts);
    return parts.build();
  }

  default Set<String> variables() {
    Set<String> names = new TreeSet<>();
    forEachPart(
        part -> {
          if (part instanceof Variable variable) {
            names.add(variable.name());
          }
        });
    return names;
  }

  default boolean readsKey() {
    return parts().anyMatch(Read.class::isInstance);
  }
}
