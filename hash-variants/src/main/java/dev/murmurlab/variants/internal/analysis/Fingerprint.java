package dev.murmurlab.variants.internal.analysis;

import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Conditional;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs a program on symbols, where a value is the digest of how it was computed. Names, dead code
 * and the order of independent statements or commutative operands leave no trace in the result.
 *
 * <p>Users store fingerprints, so the text that is digested for a given program never changes.
 */
public final class Fingerprint {
  private static final int LEAST_BLOCKS = 4;

  private Fingerprint() {}

  public static String of(Program program) {
    BlockLayout layout = program.layout();
    StringBuilder results = new StringBuilder();
    results.append(layout.width()).append(' ').append(program.seedWidth()).append(' ');
    results.append(layout.blockBytes()).append(' ').append(layout.stride()).append(' ');
    results.append(layout.tailMode().keyword());
    if (layout.wordBytes() * Byte.SIZE != layout.width()) {
      results.append(" words of ").append(layout.wordBytes());
    }

    Map<String, String> state = new HashMap<>();
    state.put(Program.REST, Program.REST);
    run(program.start(), state);
    // A state word may pass through each of the others before it reaches the result.
    int blocks = Math.max(LEAST_BLOCKS, program.neededBetweenBlocks().size() - 2);
    // A loop is run many times over itself, so it is left out between the first blocks and the
    // last.
    Stage tail = program.tail().prunedTo(program.neededByFinish());
    boolean tailLoops = tail.flattened().stream().anyMatch(Loop.class::isInstance);
    for (int i = 0; i <= blocks; i++) {
      results.append(' ').append(finished(program, state));
      for (int w = 0; w < layout.words().size(); w++) {
        state.put(layout.words().get(w), "word " + w + " of block " + i);
      }
      if (!tailLoops || i <= LEAST_BLOCKS || i == blocks) {
        Map<String, String> afterTail = new HashMap<>(state);
        run(tail, afterTail);
        results.append(' ').append(finished(program, afterTail));
      }
      run(program.block(), state);
    }
    return digest(results.toString()).substring(0, 16);
  }

  private static String finished(Program program, Map<String, String> state) {
    Map<String, String> values = new HashMap<>(state);
    run(program.finish(), values);
    return program.outputs().stream()
        .map(name -> symbol(new Variable(name), values))
        .collect(Collectors.joining(","));
  }

  private static void run(Stage stage, Map<String, String> values) {
    for (Statement statement : stage.statements()) {
      if (statement instanceof Assignment assignment) {
        values.put(assignment.target(), symbol(assignment.value(), values));
      } else if (statement instanceof Branch branch) {
        run(symbol(branch.test(), values), branch.then(), branch.otherwise(), values);
      } else if (statement instanceof Loop loop) {
        // Each variable that a round hands to the next may pass through all the others.
        Set<String> set =
            loop.body().assignments().stream().map(Assignment::target).collect(Collectors.toSet());
        Stage round = loop.round();
        Set<String> read =
            round.parts().flatMap(part -> part.variables().stream()).collect(Collectors.toSet());
        read.retainAll(round.inputsFor(set));
        for (int i = Sets.intersection(set, read).size(); i >= 0; i--) {
          run(digest("while " + symbol(loop.test(), values)), round, Stage.EMPTY, values);
        }
      }
    }
  }

  private static void run(String test, Stage then, Stage otherwise, Map<String, String> values) {
    Map<String, String> ifTrue = new HashMap<>(values);
    run(then, ifTrue);
    run(otherwise, values);
    values.replaceAll((name, ifFalse) -> chosen(test, ifTrue.getOrDefault(name, name), ifFalse));
  }

  private static String chosen(String test, String then, String otherwise) {
    return then.equals(otherwise) ? then : digest("?" + test + "," + then + "," + otherwise);
  }

  private static String symbol(Expression expression, Map<String, String> values) {
    if (expression instanceof Operation operation) {
      String left = symbol(operation.left(), values);
      String right = symbol(operation.right(), values);
      boolean swap = operation.operator().isCommutative() && left.compareTo(right) > 0;
      return digest(operation.operator().symbol + (swap ? right + "," + left : left + "," + right));
    }
    if (expression instanceof Conditional choice) {
      return chosen(
          symbol(choice.test(), values),
          symbol(choice.then(), values),
          symbol(choice.otherwise(), values));
    }
    if (expression instanceof Read read) {
      return digest("read " + read.bytes() + "," + symbol(read.offset(), values));
    }
    return expression instanceof Variable variable
        ? values.getOrDefault(variable.name(), variable.name())
        : "#" + ((Constant) expression).value();
  }

  private static String digest(String text) {
    return Hashing.sha256().hashString(text, StandardCharsets.UTF_8).toString();
  }
}
