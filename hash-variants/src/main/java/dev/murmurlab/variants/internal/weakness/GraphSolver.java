package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.variants.internal.weakness.ValueGraph.Goal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/**
 * Finds values of one input that give nodes the values wanted, while the other inputs stay as they
 * are. It works backwards from each goal to its gate: the nearest node through which all of the
 * input's influence passes. The stretch between the two is a function of one word, which {@link
 * Inversion} can often solve. A product that no method inverts is still zero where a factor is.
 */
final class GraphSolver {
  private static final int INDEPENDENT = -1;

  private final long mostWork;
  private long work;

  /** {@code mostWork} is for all calls together, in nodes computed: some 10⁸ a second. */
  GraphSolver(long mostWork) {
    this.mostWork = mostWork;
  }

  boolean isExhausted() {
    return work >= mostWork;
  }

  /** The values of {@code input} that meet any one of the goals. */
  Set<Long> solve(ValueGraph graph, byte[] key, long seed, int input, List<Goal> goals) {
    Set<Long> solutions = new LinkedHashSet<>();
    if (isExhausted()) {
      return solutions;
    }
    // Nodes that do not depend on the input keep these values.
    long[] values = graph.values(key, seed);
    int[] gates = gates(graph, input);
    work += 4L * graph.size();
    Set<Goal> seen = new HashSet<>();
    Deque<Goal> open = new ArrayDeque<>(goals);
    while (!open.isEmpty() && !isExhausted()) {
      Goal goal = open.removeFirst();
      int gate = gates[goal.node()];
      if (gate == INDEPENDENT || !seen.add(goal)) {
        continue;
      }
      if (goal.node() == input) {
        solutions.add(goal.value());
        continue;
      }
      if (goal.value() == 0 && graph.isProduct(goal.node())) {
        graph.operands(goal.node()).forEach(factor -> open.addFirst(new Goal(factor, 0)));
      }
      int[] stretch = stretch(graph, gates, goal.node());
      LongUnaryOperator fromGate =
          x -> {
            values[gate] = x;
            for (int node : stretch) {
              values[node] = graph.compute(node, values);
            }
            work += stretch.length;
            return values[goal.node()];
          };
      Inversion.solve(fromGate, goal.value(), graph.arithmetic.width())
          .ifPresent(x -> open.addFirst(new Goal(gate, x)));
    }
    return solutions;
  }

  /** Each node's gate: its immediate dominator on the paths from the input. */
  private static int[] gates(ValueGraph graph, int input) {
    int[] gates = new int[graph.size()];
    Arrays.fill(gates, INDEPENDENT);
    gates[input] = input;
    for (int node = input + 1; node < gates.length; node++) {
      for (int operand : graph.operands(node).toArray()) {
        if (gates[operand] != INDEPENDENT) {
          gates[node] =
              gates[node] == INDEPENDENT ? operand : commonGate(gates, gates[node], operand);
        }
      }
    }
    return gates;
  }

  private static int commonGate(int[] gates, int first, int second) {
    int a = first;
    int b = second;
    while (a != b) {
      if (a > b) {
        a = gates[a];
      } else {
        b = gates[b];
      }
    }
    return a;
  }

  /** The nodes after a node's gate through which the gate reaches it, in order. */
  private static int[] stretch(ValueGraph graph, int[] gates, int end) {
    BitSet stretch = new BitSet();
    stretch.set(end);
    for (int node = end; node >= 0; node = stretch.previousSetBit(node - 1)) {
      for (int operand : graph.operands(node).toArray()) {
        if (operand > gates[end] && gates[operand] != INDEPENDENT) {
          stretch.set(operand);
        }
      }
    }
    return stretch.stream().toArray();
  }
}
