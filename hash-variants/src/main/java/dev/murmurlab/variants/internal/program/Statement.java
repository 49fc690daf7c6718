package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.source.SourceText;

/**
 * One step of a stage. Which steps run depends on the key's length alone, so the hash of any one
 * length is straight-line code.
 */
public sealed interface Statement {
  /** {@code source} is the text that this came from, for warnings. */
  record Assignment(String target, Expression value, SourceText source) implements Statement {
    /** One that no user wrote. */
    public Assignment(String target, Expression value) {
      this(target, value, new SourceText(target, "", 0));
    }

    public Assignment withValue(Expression newValue) {
      return new Assignment(target, newValue, source);
    }
  }

  record Branch(Expression test, Stage then, Stage otherwise) implements Statement {}

  /** Runs while {@code least} or more bytes remain, and takes {@code step} of them each time. */
  record Loop(int least, int step, Stage body) implements Statement {
    public Expression test() {
      return new Operation(Operator.AT_MOST, new Constant(least), new Variable(Program.REST));
    }

    /** The body, and the step that follows it. */
    public Stage round() {
      Expression less =
          new Operation(Operator.SUBTRACT, new Variable(Program.REST), new Constant(step));
      return body.then(Stage.of(new Assignment(Program.REST, less)));
    }
  }
}
