package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Conditional;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Spreads code that is too large for one method over several, which pass the variables in an array.
 * HotSpot never compiles a method of more than 8,000 bytes, and interprets it ten times slower.
 */
final class JavaParts {
  private static final int LARGEST_METHOD = 7500;

  /** A part also loads and stores its variables, which can more than treble its size. */
  private static final int LARGEST_PART = 1800;

  // The most bytes of JVM code that each can take.
  private static final int OPERAND_OR_OPERATION = 5;
  private static final int READ_OR_TEST = 40;
  private static final int STATEMENT = 4;

  private record Part(Stage code, Set<String> results) {}

  private final JavaWriter writer;
  private final String prefix;
  private final List<Part> parts = new ArrayList<>();
  private final Map<String, Integer> slots = new HashMap<>();

  JavaParts(JavaWriter writer, String prefix) {
    this.writer = writer;
    this.prefix = prefix;
  }

  static boolean fitsAMethod(Stage code) {
    return size(code) <= LARGEST_METHOD;
  }

  private static long size(Stage code) {
    return (long) STATEMENT * code.flattened().size()
        + code.parts().mapToLong(JavaParts::size).sum();
  }

  private static int size(Expression part) {
    boolean isTest =
        part instanceof Conditional
            || (part instanceof Operation operation && operation.operator().isComparison());
    return isTest || part instanceof Read ? READ_OR_TEST : OPERAND_OR_OPERATION;
  }

  /**
   * Writes calls that do the work of {@code code}, and leave {@code outputs} in local variables.
   */
  void write(Stage code, List<String> outputs) {
    code.assignments().forEach(assignment -> slots.putIfAbsent(assignment.target(), slots.size()));
    writer.line("%1$s[] state = new %1$s[%2$s];".formatted(writer.type(), slots.size()));
    writer.assign(Program.REST, "length");
    calls(code, Set.copyOf(outputs));
    outputs.forEach(output -> writer.assign(output, slot(output)));
  }

  private void calls(Stage code, Set<String> wanted) {
    List<Statement> statements = code.statements();
    int from = 0;
    while (from < statements.size()) {
      long size = size(Stage.of(statements.get(from)));
      int to = from + 1;
      while (to < statements.size() && size + size(Stage.of(statements.get(to))) <= LARGEST_PART) {
        size += size(Stage.of(statements.get(to++)));
      }
      Set<String> live = new Stage(statements.subList(to, statements.size())).inputsFor(wanted);
      if (size > LARGEST_PART && statements.get(from) instanceof Branch branch) {
        writer.branch(branch, arm -> calls(arm, live));
      } else if (size > LARGEST_PART && statements.get(from) instanceof Loop loop) {
        writer.loop(loop, body -> calls(body, body.inputsWhenRepeatedFor(live)));
      } else {
        call(new Stage(statements.subList(from, to)), live);
      }
      from = to;
    }
  }

  private void call(Stage code, Set<String> live) {
    Set<String> results = new TreeSet<>();
    code.assignments().forEach(assignment -> results.add(assignment.target()));
    results.retainAll(live);
    results.remove(Program.REST);
    boolean takesBytes =
        code.flattened().stream()
            .anyMatch(
                step ->
                    step instanceof Loop
                        || (step instanceof Assignment assignment
                            && assignment.target().equals(Program.REST)));
    writer.line(
        "%s%s%s(state, key, offset, length, seed, rest);"
            .formatted(takesBytes ? "rest = " : "", prefix, parts.size()));
    parts.add(new Part(code, results));
  }

  /** Writes the methods that have been called. */
  void writeMethods() {
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      writer.line("");
      writer.open(
          "private static int %s%s(%s[] state, byte[] key, int offset, int length, long seed, int rest)"
              .formatted(prefix, i, writer.type()));
      writer.markDeclared(Program.REST);
      for (String input : part.code().inputsFor(part.results())) {
        if (!SourceWriter.isInput(input)) {
          writer.assign(input, slot(input));
        }
      }
      writer.stage(part.code());
      part.results()
          .forEach(name -> writer.line(slot(name) + " = " + SourceWriter.identifier(name) + ";"));
      writer.line("return rest;");
      writer.close();
    }
  }

  private String slot(String variable) {
    return "state[" + slots.get(variable) + "]";
  }
}
