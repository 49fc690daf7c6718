package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Conditional;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.ReadBounds;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Rewrites code for the keys whose lengths lie in a span. It drops the paths that they do not take,
 * unrolls short loops, and marks each read with what it can prove of its bounds.
 */
public final class Specializer {
  /** Entering a loop that the JIT has unrolled costs more than this many tests. */
  private static final int MOST_ROUNDS_UNROLLED = 3;

  private static final int LARGEST_BODY_UNROLLED = 64;
  private static final int MOST_LENGTHS_TRIED = 1024;

  private final Arithmetic arithmetic;
  private final List<Statement> code = new ArrayList<>();
  private KnownLengths known;

  /**
   * The variables that hold a constant. Followed only where there is one length, and so one path.
   */
  private final Map<String, Expression> constants = new HashMap<>();

  private final boolean onePath;

  private Specializer(Arithmetic arithmetic, KnownLengths known, boolean onePath) {
    this.arithmetic = arithmetic;
    this.known = known;
    this.onePath = onePath;
  }

  public static Stage forLengths(Stage stage, Arithmetic arithmetic, ByteSpan lengths) {
    return new Specializer(arithmetic, KnownLengths.atStart(lengths), false).rewritten(stage);
  }

  /** Assignments alone, in which every read has a constant offset. */
  public static Stage forLength(Stage stage, Arithmetic arithmetic, int length) {
    return new Specializer(arithmetic, KnownLengths.atStart(ByteSpan.exactly(length)), true)
        .rewritten(stage);
  }

  private Stage rewritten(Stage stage) {
    add(stage);
    return new Stage(code);
  }

  private void add(Stage stage) {
    for (Statement statement : stage.statements()) {
      if (statement instanceof Assignment assignment) {
        add(assignment);
      } else if (statement instanceof Branch branch) {
        add(branch);
      } else {
        add((Loop) statement);
      }
    }
  }

  private void add(Assignment assignment) {
    Expression value = value(assignment.value(), known);
    if (assignment.target().equals(Program.REST)) {
      // The skeleton sets it to the length, and after that only a loop's step changes it.
      if (assignment.value() instanceof Operation step && step.right() instanceof Constant bytes) {
        known = known.afterTaking((int) bytes.value());
      }
      if (known.taken().isExact()) {
        Expression length = value(new Variable(Program.LENGTH), known);
        value = arithmetic.combine(Operator.SUBTRACT, length, new Constant(known.taken().least()));
      }
    } else if (onePath && value instanceof Constant) {
      constants.put(assignment.target(), value);
    } else {
      constants.remove(assignment.target());
    }
    code.add(assignment.withValue(value));
  }

  private void add(Branch branch) {
    Expression test = value(branch.test(), known);
    if (test instanceof Constant) {
      add(test.equals(Arithmetic.ZERO) ? branch.otherwise() : branch.then());
      return;
    }
    Specializer then = new Specializer(arithmetic, known.where(test, true), false);
    Specializer otherwise = new Specializer(arithmetic, known.where(test, false), false);
    code.add(
        new Branch(test, then.rewritten(branch.then()), otherwise.rewritten(branch.otherwise())));
    known = then.known.or(otherwise.known);
  }

  private void add(Loop loop) {
    Stage round = loop.round();
    while (onePath && known.rest().least() >= loop.least()) {
      add(round);
    }
    KnownLengths entered = known.where(loop.test(), true);
    if (entered.isEmpty()) {
      return;
    }
    long rounds = (entered.rest().most() - loop.least()) / loop.step() + 1;
    if (rounds == 1
        || (rounds <= MOST_ROUNDS_UNROLLED
            && loop.body().parts().count() <= LARGEST_BODY_UNROLLED)) {
      add(new Branch(loop.test(), round.then(Stage.of(loop)), Stage.EMPTY));
      return;
    }
    Stage body = new Specializer(arithmetic, entered.inside(loop), false).rewritten(loop.body());
    code.add(new Loop(loop.least(), loop.step(), body));
    known = known.where(loop.test(), false).or(entered.after(loop));
  }

  private Expression value(Expression expression, KnownLengths here) {
    if (expression instanceof Variable variable) {
      return variable(variable, here);
    }
    if (expression instanceof Operation operation) {
      return decided(
          arithmetic.combine(
              operation.operator(), value(operation.left(), here), value(operation.right(), here)),
          here);
    }
    if (expression instanceof Conditional conditional) {
      Expression test = value(conditional.test(), here);
      return Arithmetic.choose(
          test,
          value(conditional.then(), here.where(test, true)),
          value(conditional.otherwise(), here.where(test, false)));
    }
    return expression instanceof Read read ? read(read, here) : expression;
  }

  private static Expression decided(Expression test, KnownLengths here) {
    if (here.where(test, true).isEmpty()) {
      return Arithmetic.ZERO;
    }
    return here.where(test, false).isEmpty() ? new Constant(1) : test;
  }

  private Expression variable(Variable variable, KnownLengths here) {
    return switch (variable.name()) {
      case Program.LENGTH ->
          here.length().isExact() ? new Constant(here.length().least()) : variable;
      case Program.REST -> here.rest().isExact() ? new Constant(here.rest().least()) : variable;
      default -> constants.getOrDefault(variable.name(), variable);
    };
  }

  private Expression read(Read read, KnownLengths here) {
    Expression offset = value(read.offset(), here);
    Optional<KeyOffset> linear = KeyOffset.of(offset, arithmetic);
    if (linear.isEmpty()) {
      return isInsideAtEveryLength(offset, read.bytes(), here.length())
          ? new Read(
              offset,
              read.bytes(),
              new ReadBounds(read.bytes(), here.length().most(), here.length().least()))
          : new Read(offset, read.bytes());
    }
    ByteSpan from = here.span(linear.get());
    if (from.least() < 0) {
      return new Read(offset, read.bytes());
    }
    ByteSpan left = here.span(linear.get().left());
    if (left.most() <= 0) {
      return Arithmetic.ZERO;
    }
    return new Read(
        from.isExact() ? new Constant(from.least()) : offset,
        read.bytes(),
        new ReadBounds(left.least(), left.most(), here.length().least()));
  }

  /** An offset such as {@code len >> 1} comes on a path for a few lengths, so each can be tried. */
  private boolean isInsideAtEveryLength(Expression offset, int bytes, ByteSpan lengths) {
    return lengths.most() <= MOST_LENGTHS_TRIED
        && !offset.variables().contains(Program.REST)
        && LongStream.rangeClosed(lengths.least(), lengths.most())
            .allMatch(
                length -> {
                  long from = arithmetic.evaluate(offset, unused -> length);
                  return from >= 0 && from <= length - bytes;
                });
  }
}
