package dev.murmurlab.workbench.internal.bias.spectrum;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Mixer.Op;
import dev.murmurlab.variants.Mixer.Step;
import java.util.List;
import java.util.Optional;

/** A mixer {@code [a m b n c]}: xorshift, multiply, xorshift, multiply, xorshift. */
record TwoRounds(int width, int a, long m, int b, long n, int c) {
  private static final List<Op> SHAPE = List.of(Op.XORR, Op.MUL, Op.XORR, Op.MUL, Op.XORR);

  /**
   * The mixer's operands, if it has this shape, odd multipliers, and shifts in the middle third of
   * the word. Other shifts make terms matter that the series leaves out.
   */
  static Optional<TwoRounds> of(Mixer mixer) {
    List<Step> steps = mixer.steps();
    if (!steps.stream().map(Step::op).toList().equals(SHAPE)
        || !steps.stream().allMatch(step -> suits(step, mixer.width()))) {
      return Optional.empty();
    }
    long[] operands = steps.stream().mapToLong(Step::operand).toArray();
    return Optional.of(
        new TwoRounds(
            mixer.width(),
            (int) operands[0],
            operands[1],
            (int) operands[2],
            operands[3],
            (int) operands[4]));
  }

  private static boolean suits(Step step, int width) {
    long operand = step.operand();
    return step.op() == Op.MUL
        ? (operand & 1) == 1
        : 3 * operand >= width && 3 * operand <= 2L * width;
  }

  /** The number that undoes the first multiply. Each of Newton's steps doubles the right bits. */
  long inverseOfM() {
    long inverse = m;
    for (int right = 3; right < width; right *= 2) {
      inverse *= 2 - m * inverse;
    }
    return inverse;
  }
}
