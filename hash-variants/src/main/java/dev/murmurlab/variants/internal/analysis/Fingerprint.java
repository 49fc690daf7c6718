package dev.murmurlab.variants.internal.analysis;

import com.google.common.hash.Hashing;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program on symbols, where a value is the digest of how it was computed. Names, dead code
 * and the order of independent statements or commutative operands leave no trace in the result.
 */
public final class Fingerprint {
  private Fingerprint() {}

  public static String of(Program program) {
    BlockLayout layout = program.layout();
    StringBuilder results = new StringBuilder();
    results.append(layout.width()).append(' ').append(program.seedWidth()).append(' ');
    results.append(layout.blockBytes()).append(' ').append(layout.stride()).append(' ');
    results.append(layout.tailMode().keyword());

    Map<String, String> state = new HashMap<>();
    run(program.start(), state);
    // A state word may pass through each of the others before it reaches the result.
    int blocks = Math.max(4, program.neededBetweenBlocks().size() - 2);
    for (int i = 0; i <= blocks; i++) {
      results.append(' ').append(finished(program, state));
      for (int w = 0; w < layout.words().size(); w++) {
        state.put(layout.words().get(w), "word " + w + " of block " + i);
      }
      Map<String, String> afterTail = new HashMap<>(state);
      run(program.tail(), afterTail);
      results.append(' ').append(finished(program, afterTail));
      run(program.block(), state);
    }
    return digest(results.toString()).substring(0, 16);
  }

  private static String finished(Program program, Map<String, String> state) {
    Map<String, String> values = new HashMap<>(state);
    run(program.finish(), values);
    return symbol(new Variable(Program.RESULT), values);
  }

  private static void run(Stage stage, Map<String, String> values) {
    for (Stage.Assignment assignment : stage.assignments()) {
      values.put(assignment.target(), symbol(assignment.value(), values));
    }
  }

  private static String symbol(Expression expression, Map<String, String> values) {
    if (expression instanceof Operation operation) {
      String left = symbol(operation.left(), values);
      String right = symbol(operation.right(), values);
      boolean swap = operation.operator().isCommutative() && left.compareTo(right) > 0;
      return digest(operation.operator().symbol + (swap ? right + "," + left : left + "," + right));
    }
    return expression instanceof Variable variable
        ? values.getOrDefault(variable.name(), variable.name())
        : "#" + ((Constant) expression).value();
  }

  private static String digest(String text) {
    return Hashing.sha256().hashString(text, StandardCharsets.UTF_8).toString();
  }
}
