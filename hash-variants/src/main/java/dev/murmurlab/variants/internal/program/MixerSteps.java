package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import java.util.List;
import java.util.function.Function;

/** Writes a mixer's steps as expressions. */
public final class MixerSteps {
  private MixerSteps() {}

  /** What each step makes of {@code x}, in order. */
  public static List<Expression> of(Mixer mixer, Expression x) {
    Arithmetic arithmetic = new Arithmetic(mixer.width());
    return mixer.steps().stream().map(step -> of(step, x, arithmetic)).toList();
  }

  private static Expression of(Mixer.Step step, Expression x, Arithmetic arithmetic) {
    Constant n = new Constant(step.operand());
    Function<Operator, Expression> moved =
        move ->
            step.distances().stream()
                .map(distance -> arithmetic.combine(move, x, new Constant(distance)))
                .reduce((a, b) -> arithmetic.combine(Operator.XOR, a, b))
                .orElseThrow();
    return switch (step.op()) {
      case XOR -> arithmetic.combine(Operator.XOR, x, n);
      case MUL -> arithmetic.combine(Operator.MULTIPLY, x, n);
      case ADD -> arithmetic.combine(Operator.ADD, x, n);
      case ROT -> moved.apply(Operator.ROTATE_LEFT);
      case NOT -> arithmetic.combine(Operator.XOR, x, new Constant(arithmetic.mask()));
      case BSWAP -> arithmetic.combine(Operator.BYTE_SWAP, x, Arithmetic.ZERO);
      case XORL -> arithmetic.combine(Operator.XOR, x, moved.apply(Operator.SHIFT_LEFT));
      case XORR -> arithmetic.combine(Operator.XOR, x, moved.apply(Operator.SHIFT_RIGHT));
      case ADDL -> arithmetic.combine(Operator.ADD, x, moved.apply(Operator.SHIFT_LEFT));
      case SUBL -> arithmetic.combine(Operator.SUBTRACT, x, moved.apply(Operator.SHIFT_LEFT));
    };
  }
}
