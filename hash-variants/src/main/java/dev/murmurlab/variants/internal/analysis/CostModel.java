package dev.murmurlab.variants.internal.analysis;

import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Estimates the cycles that Java 17's code for one key takes on a current x86 core: the longest
 * chain from the key's bytes to the result, plus a share for every instruction. Work on the seed
 * and length alone overlaps the loads, so it adds only its instructions.
 */
public final class CostModel {
  private static final double CYCLES_AN_INSTRUCTION = 0.25;
  private static final double CYCLES_A_MISS = 20;

  /** A loop's counter, test and jump, and the JVM's poll for a safepoint. */
  private static final int INSTRUCTIONS_A_TURN = 6;

  private static final double OFF_THE_CHAIN = Double.NEGATIVE_INFINITY;
  private static final int BLOCKS_UNROLLED = 16;
  private static final int LONGEST_PATH_FOLLOWED = 4096;

  private record Price(int latency, int instructions) {}

  /** With its bounds check and its share of the branches on length. */
  private static final Price LOAD_PRICE = new Price(5, 4);

  private static final Price PADDED_LOAD_PRICE = new Price(6, 5);
  private static final Price CONDITIONAL_PRICE = new Price(1, 2);

  private final Map<String, Double> ready = new HashMap<>();
  private int instructions;

  private CostModel() {}

  /**
   * The mean over keys of these lengths in random order, with the paths that are guessed wrongly.
   */
  public static double of(Program program, int[] lengths) {
    Map<Integer, Double> known = new HashMap<>();
    return Arrays.stream(lengths)
            .mapToDouble(length -> known.computeIfAbsent(length, unused -> of(program, length)))
            .average()
            .orElseThrow()
        + CYCLES_A_MISS * BranchModel.misses(program, lengths);
  }

  private static double of(Program program, int length) {
    int stride =
        program.whole().flattened().stream()
            .mapToInt(step -> step instanceof Statement.Loop loop ? loop.step() : 1)
            .max()
            .orElseThrow();
    // Past the last path, and the two blocks that give the slope, each block costs the same.
    int lastPath =
        program.pathLengths().stream()
            .filter(path -> path <= LONGEST_PATH_FOLLOWED)
            .mapToInt(Long::intValue)
            .max()
            .orElse(0);
    int extraBlocks = (length - lastPath) / stride - BLOCKS_UNROLLED;
    if (extraBlocks <= 0) {
      return new CostModel().unrolled(program, length);
    }
    int shorter = length - extraBlocks * stride;
    double base = of(program, shorter);
    return base + extraBlocks * (base - of(program, shorter - 2 * stride)) / 2;
  }

  private double unrolled(Program program, int length) {
    for (Assignment assignment : program.unrolled(length).assignments()) {
      ready.put(assignment.target(), readyAt(assignment.value()));
    }
    double chain = 0;
    for (String output : program.outputs()) {
      chain = Math.max(chain, ready.getOrDefault(output, 0.0));
    }
    long loops = INSTRUCTIONS_A_TURN * BranchModel.turns(program, length);
    return chain + (double) (instructions + loops) * CYCLES_AN_INSTRUCTION;
  }

  private double readyAt(Expression expression) {
    if (expression instanceof Variable variable) {
      return ready.getOrDefault(variable.name(), OFF_THE_CHAIN);
    }
    if (expression instanceof Constant) {
      return OFF_THE_CHAIN;
    }
    if (expression instanceof Read read) {
      return charge(read.isInside() ? LOAD_PRICE : PADDED_LOAD_PRICE);
    }
    double operands = OFF_THE_CHAIN;
    for (Expression operand : expression.operands()) {
      operands = Math.max(operands, readyAt(operand));
    }
    return operands
        + charge(expression instanceof Operation operation ? price(operation) : CONDITIONAL_PRICE);
  }

  /** Counts the instructions, and gives the latency. */
  private int charge(Price price) {
    instructions += price.instructions();
    return price.latency();
  }

  private static Price price(Operation operation) {
    // The JIT drops the sign correction that a constant factor makes needless.
    int corrections = operation.right() instanceof Constant c ? (c.value() < 0 ? 4 : 3) : 6;
    return switch (operation.operator()) {
      case MULTIPLY -> isShiftAndAdd(operation.right()) ? new Price(2, 2) : new Price(3, 1);
      case DIVIDE, REMAINDER -> new Price(18, 8);
      case MULTIPLY_HIGH -> new Price(5, 2 + corrections);
      case SIGNED_HIGH -> new Price(4, 2);
      case FOLD -> new Price(6, 4 + corrections);
      case SIGNED_FOLD -> new Price(5, 4);
      default -> new Price(1, 1);
    };
  }

  private static boolean isShiftAndAdd(Expression factor) {
    return factor instanceof Constant constant && Long.bitCount(constant.value()) <= 2;
  }
}
