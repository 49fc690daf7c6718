package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Straight-line code. */
public record Stage(List<Assignment> assignments) {
  /** {@code source} is the statement that this came from, for warnings. */
  public record Assignment(String target, Expression value, SourceText source) {
    Assignment withValue(Expression newValue) {
      return new Assignment(target, newValue, source);
    }
  }

  public Stream<Expression> parts() {
    return assignments.stream().flatMap(assignment -> assignment.value().parts());
  }

  /** Runs the stage on {@code values}, in place. */
  public void run(Arithmetic arithmetic, Map<String, Long> values) {
    for (Assignment assignment : assignments) {
      long value = arithmetic.evaluate(assignment.value(), name -> values.getOrDefault(name, 0L));
      values.put(assignment.target(), value);
    }
  }

  /** The variables that must hold a value before the stage, to compute {@code wanted} after it. */
  public Set<String> inputsFor(Set<String> wanted) {
    Set<String> live = new TreeSet<>(wanted);
    sweep(live);
    return live;
  }

  /** The stage without the assignments that do nothing for {@code wanted}. */
  public Stage prunedTo(Set<String> wanted) {
    return new Stage(sweep(new TreeSet<>(wanted)));
  }

  private List<Assignment> sweep(Set<String> live) {
    List<Assignment> kept = new ArrayList<>();
    for (int i = assignments.size() - 1; i >= 0; i--) {
      Assignment assignment = assignments.get(i);
      boolean changesNothing = assignment.value().equals(new Variable(assignment.target()));
      if (!changesNothing && live.remove(assignment.target())) {
        live.addAll(assignment.value().variables());
        kept.add(assignment);
      }
    }
    Collections.reverse(kept);
    return kept;
  }

  /** Carries constants forward, starting from {@code given}. */
  public Stage folded(Arithmetic arithmetic, Map<String, Expression> given) {
    Map<String, Expression> known = new HashMap<>(given);
    List<Assignment> folded = new ArrayList<>();
    for (Assignment assignment : assignments) {
      Expression value =
          arithmetic.substitute(assignment.value(), v -> known.getOrDefault(v.name(), v));
      if (value instanceof Constant) {
        known.put(assignment.target(), value);
      } else {
        known.remove(assignment.target());
      }
      folded.add(assignment.withValue(value));
    }
    return new Stage(folded);
  }
}
