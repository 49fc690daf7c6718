package dev.murmurlab.variants.internal.weakness;

import com.google.common.collect.Lists;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** The steps that a block's word goes through alone, before it meets the state or the seed. */
record WordMix(List<Expression> steps, Arithmetic arithmetic) {
  static WordMix of(Program program, String word) {
    List<Expression> steps = new ArrayList<>();
    String carrier = word;
    for (Assignment assignment : program.block().assignments()) {
      Set<String> alone = Set.of(carrier);
      Set<String> read = assignment.value().variables();
      if (read.equals(alone)) {
        steps.add(assignment.value());
        carrier = assignment.target();
      } else if (read.contains(carrier)) {
        assignment
            .value()
            .parts()
            .filter(part -> part.variables().equals(alone))
            .findFirst()
            .ifPresent(steps::add);
        break;
      }
    }
    return new WordMix(steps, program.arithmetic());
  }

  /** A measure of the work in one call of {@link #wordFor}. */
  long size() {
    return steps.stream().flatMap(Expression::parts).count();
  }

  /** The word whose mix differs from that of zero by {@code difference}, if the steps invert. */
  OptionalLong wordFor(long difference) {
    long value = 0;
    for (Expression step : steps) {
      long input = value;
      value = arithmetic.evaluate(step, name -> input);
    }
    OptionalLong word = OptionalLong.of(value ^ difference);
    for (Expression step : Lists.reverse(steps)) {
      word = word.isPresent() ? Inversion.solve(step, word.getAsLong(), arithmetic) : word;
    }
    return word;
  }
}
