package dev.murmurlab.variants.internal.analysis;

import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import java.util.HashMap;
import java.util.Map;

/**
 * Estimates the cycles that Java 17's code for one key takes on a current x86 core: the longest
 * chain from the key's bytes to the result, plus a share for every instruction. Work on the seed
 * and length alone overlaps the loads, so it adds only its instructions.
 */
public final class CostModel {
  private static final double CYCLES_AN_INSTRUCTION = 0.25;
  private static final double OFF_THE_CHAIN = Double.NEGATIVE_INFINITY;
  private static final int BLOCKS_UNROLLED = 32;
  private static final String LOAD = "$load";

  private record Price(int latency, int instructions) {}

  /** With its bounds check and its share of the branches on length. */
  private static final Price LOAD_PRICE = new Price(5, 4);

  private final Map<String, Double> ready = new HashMap<>();
  private int instructions;

  private CostModel() {}

  public static double of(Program program, int length) {
    BlockLayout layout = program.layout();
    int extraBlocks = layout.blocks(length) - BLOCKS_UNROLLED;
    if (extraBlocks <= 0) {
      return new CostModel().unrolled(program, length);
    }
    int shorter = length - extraBlocks * layout.stride();
    double base = of(program, shorter);
    return base + extraBlocks * (base - of(program, shorter - 2 * layout.stride())) / 2;
  }

  private double unrolled(Program program, int length) {
    Variable word = new Variable(LOAD);
    Expression partial = new Operation(Operator.SHIFT_RIGHT, word, new Variable("$count"));
    int wordBytes = program.layout().wordBytes();
    Stage code = program.unrolled(length, (offset, count) -> count == wordBytes ? word : partial);
    for (Stage.Assignment assignment : code.assignments()) {
      ready.put(assignment.target(), readyAt(assignment.value()));
    }
    double chain = Math.max(0, ready.getOrDefault(Program.RESULT, 0.0));
    return chain + instructions * CYCLES_AN_INSTRUCTION;
  }

  private double readyAt(Expression expression) {
    if (expression instanceof Operation operation) {
      Price price = price(operation);
      instructions += price.instructions();
      return Math.max(readyAt(operation.left()), readyAt(operation.right())) + price.latency();
    }
    if (!(expression instanceof Variable variable)) {
      return OFF_THE_CHAIN;
    }
    if (variable.name().equals(LOAD)) {
      instructions += LOAD_PRICE.instructions();
      return LOAD_PRICE.latency();
    }
    return ready.getOrDefault(variable.name(), OFF_THE_CHAIN);
  }

  private static Price price(Operation operation) {
    // The JIT drops the sign correction that a constant factor makes needless.
    int corrections = operation.right() instanceof Constant c ? (c.value() < 0 ? 4 : 3) : 6;
    return switch (operation.operator()) {
      case MULTIPLY -> isShiftAndAdd(operation.right()) ? new Price(2, 2) : new Price(3, 1);
      case DIVIDE, REMAINDER -> new Price(18, 8);
      case MULTIPLY_HIGH -> new Price(5, 2 + corrections);
      case FOLD -> new Price(6, 4 + corrections);
      case SIGNED_FOLD -> new Price(5, 4);
      default -> new Price(1, 1);
    };
  }

  private static boolean isShiftAndAdd(Expression factor) {
    return factor instanceof Constant constant && Long.bitCount(constant.value()) <= 2;
  }
}
