package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Gives the unrolled loop over a key's last few bytes a method of its own. HotSpot inlines no
 * method of more than 325 bytes, and with that loop in it XXH64 would pay for a call on every key.
 */
final class JavaLeftovers {
  private static final int MOST_VARIABLES_PASSED = 4;

  /** Code that changes one variable that matters, and the variables that it needs. */
  private record Leftover(Stage code, String result, List<String> variables) {
    String arguments(UnaryOperator<String> written) {
      return variables.stream()
          .map(name -> ", " + written.apply(name))
          .collect(Collectors.joining());
    }
  }

  private final JavaWriter writer;
  private final String prefix;
  private final List<Leftover> called = new ArrayList<>();

  JavaLeftovers(JavaWriter writer, String prefix) {
    this.writer = writer;
    this.prefix = prefix;
  }

  /** Writes code after which only the {@code wanted} variables are used. */
  void write(Stage code, Collection<String> wanted) {
    List<Statement> statements = code.statements();
    for (int i = 0; i < statements.size(); i++) {
      Stage after = new Stage(statements.subList(i + 1, statements.size()));
      if (statements.get(i) instanceof Branch branch && isUnrolledLoop(branch)) {
        Optional<Leftover> leftover = leftover(branch.then(), after.inputsFor(wanted));
        if (leftover.isPresent()) {
          writer.branch(branch, unused -> call(leftover.get()));
          continue;
        }
      }
      writer.stage(Stage.of(statements.get(i)));
    }
  }

  private static boolean isUnrolledLoop(Branch branch) {
    return branch.otherwise().isEmpty()
        && branch.then().statements().stream()
            .anyMatch(step -> step instanceof Branch next && next.test().equals(branch.test()));
  }

  private static Optional<Leftover> leftover(Stage code, Set<String> live) {
    List<String> results =
        code.assignments().stream()
            .map(Assignment::target)
            .filter(live::contains)
            .distinct()
            .toList();
    boolean loops = code.flattened().stream().anyMatch(Statement.Loop.class::isInstance);
    Set<String> inputs = code.inputsFor(results);
    boolean seeded = inputs.contains(Program.SEED) || inputs.contains(Program.SEED_HIGH);
    if (results.size() != 1 || results.contains(Program.REST) || loops || seeded) {
      return Optional.empty();
    }
    List<String> variables = inputs.stream().filter(name -> !name.equals(Program.LENGTH)).toList();
    return Optional.of(new Leftover(code, results.get(0), variables))
        .filter(unused -> variables.size() <= MOST_VARIABLES_PASSED);
  }

  private void call(Leftover leftover) {
    writer.assign(
        leftover.result(),
        "%s%s(key, offset, length%s)"
            .formatted(prefix, called.size(), leftover.arguments(SourceWriter::identifier)));
    called.add(leftover);
  }

  /** Writes the methods that have been called. */
  void writeMethods() {
    for (int i = 0; i < called.size(); i++) {
      Leftover leftover = called.get(i);
      writer.line("");
      writer.open(
          "private static %s %s%s(byte[] key, int offset, int length%s)"
              .formatted(writer.type(), prefix, i, leftover.arguments(writer::declaration)));
      leftover.variables().forEach(writer::markDeclared);
      writer.stage(leftover.code());
      writer.line("return " + SourceWriter.identifier(leftover.result()) + ";");
      writer.close();
    }
  }
}
