package dev.murmurlab.variants.internal.program;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Statements in order. */
public record Stage(List<Statement> statements) {
  public static final Stage EMPTY = new Stage(List.of());

  public Stage {
    statements = List.copyOf(statements);
  }

  public static Stage of(Statement... statements) {
    return new Stage(List.of(statements));
  }

  public Stage then(Stage next) {
    return new Stage(Stream.concat(statements.stream(), next.statements.stream()).toList());
  }

  public boolean isEmpty() {
    return statements.isEmpty();
  }

  /** Every statement, nested ones too, in the order of the text. */
  public List<Statement> flattened() {
    List<Statement> all = new ArrayList<>();
    for (Statement statement : statements) {
      all.add(statement);
      if (statement instanceof Branch branch) {
        all.addAll(branch.then().flattened());
        all.addAll(branch.otherwise().flattened());
      } else if (statement instanceof Loop loop) {
        all.addAll(loop.body().flattened());
      }
    }
    return all;
  }

  /** Every assignment, nested ones too, in the order of the text. */
  public List<Assignment> assignments() {
    return flattened().stream()
        .filter(Assignment.class::isInstance)
        .map(Assignment.class::cast)
        .toList();
  }

  /** Every value and test, and all inside them. */
  public Stream<Expression> parts() {
    return flattened().stream().map(Stage::ownExpression).flatMap(Expression::parts);
  }

  private static Expression ownExpression(Statement statement) {
    if (statement instanceof Assignment assignment) {
      return assignment.value();
    }
    return statement instanceof Branch branch ? branch.test() : ((Loop) statement).test();
  }

  /** The variables that it sets on every path. */
  public Set<String> alwaysSet() {
    Set<String> names = new TreeSet<>();
    for (Statement statement : statements) {
      if (statement instanceof Assignment assignment) {
        names.add(assignment.target());
      } else if (statement instanceof Branch branch) {
        names.addAll(Sets.intersection(branch.then().alwaysSet(), branch.otherwise().alwaysSet()));
      }
    }
    return names;
  }

  /** The variables that must hold a value before the stage, to compute {@code wanted} after it. */
  public Set<String> inputsFor(Collection<String> wanted) {
    Set<String> live = new TreeSet<>(wanted);
    sweep(live);
    return live;
  }

  /** The stage without the statements that do nothing for {@code wanted}. */
  public Stage prunedTo(Collection<String> wanted) {
    return sweep(new TreeSet<>(wanted));
  }

  /** Goes backwards, turning what is live after the stage into what is live before it. */
  private Stage sweep(Set<String> live) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : Lists.reverse(statements)) {
      if (statement instanceof Assignment assignment) {
        boolean changesNothing = assignment.value().equals(new Variable(assignment.target()));
        if (!changesNothing && live.remove(assignment.target())) {
          live.addAll(assignment.value().variables());
          kept.add(assignment);
        }
      } else if (statement instanceof Branch branch) {
        Set<String> liveOtherwise = new TreeSet<>(live);
        Branch swept =
            new Branch(
                branch.test(), branch.then().sweep(live), branch.otherwise().sweep(liveOtherwise));
        live.addAll(liveOtherwise);
        if (!swept.then().isEmpty() || !swept.otherwise().isEmpty()) {
          live.addAll(branch.test().variables());
          kept.add(swept);
        }
      } else if (statement instanceof Loop loop) {
        live.addAll(loop.body().inputsWhenRepeatedFor(live));
        Stage body = loop.body().prunedTo(live);
        if (!body.isEmpty() || live.contains(Program.REST)) {
          live.add(Program.REST);
          kept.add(new Loop(loop.least(), loop.step(), body));
        }
      }
    }
    return new Stage(Lists.reverse(kept));
  }

  /** As {@link #inputsFor}, if the stage runs any number of times. */
  public Set<String> inputsWhenRepeatedFor(Collection<String> wanted) {
    Set<String> needed = new TreeSet<>(wanted);
    boolean grew = true;
    while (grew) {
      grew = needed.addAll(inputsFor(needed));
    }
    return needed;
  }
}
