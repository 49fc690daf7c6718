package dev.murmurlab.variants.internal.analysis;

import com.google.common.collect.Lists;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Walks a stage's assignments, and knows which of the state, the key and the seed each value came
 * from. A step that drops bits does no harm while another value still carries them.
 */
final class ValueOrigins {
  private final int width;
  private final List<Assignment> steps;
  private final List<Set<String>> liveAfter = new ArrayList<>();
  private final Map<String, Set<Expression>> origins = new HashMap<>();
  private final Map<String, Integer> spareBits = new HashMap<>();
  private int current = -1;

  ValueOrigins(Program program, Stage stage, Collection<String> wanted) {
    this.width = program.width();
    this.steps = stage.assignments();
    Set<String> live = new TreeSet<>(wanted);
    for (Assignment step : Lists.reverse(steps)) {
      liveAfter.add(live);
      live = Stage.of(step).inputsFor(live);
    }
    Collections.reverse(liveAfter);
    BlockLayout layout = program.layout();
    layout.words().forEach(word -> spareBits.put(word, width - Byte.SIZE * layout.wordBytes()));
    // No hash needs all the bits of a length.
    origins.put(Program.LENGTH, Set.of());
    origins.put(Program.REST, Set.of());
  }

  boolean hasNext() {
    return current + 1 < steps.size();
  }

  Assignment next() {
    if (current >= 0) {
      Assignment done = steps.get(current);
      origins.put(done.target(), originsOf(done.value().parts().toList()));
      spareBits.put(done.target(), spareBits(done.value()));
    }
    return steps.get(++current);
  }

  /** Whether a part of the current step carries something that nothing else does after it. */
  boolean isOnlyTrace(Expression part) {
    Assignment step = steps.get(current);
    if (!liveAfter.get(current).contains(step.target())) {
      return false;
    }
    List<Expression> others = new ArrayList<>(step.value().parts().toList());
    part.forEachPart(others::remove);
    for (String name : liveAfter.get(current)) {
      if (!name.equals(step.target())) {
        others.add(new Variable(name));
      }
    }
    return !originsOf(others).containsAll(originsOf(part.parts().toList()));
  }

  private Set<Expression> originsOf(List<Expression> parts) {
    Set<Expression> all = new HashSet<>();
    for (Expression part : parts) {
      if (part instanceof Variable variable) {
        all.addAll(origins.getOrDefault(variable.name(), Set.of(variable)));
      } else if (part instanceof Read) {
        all.add(part);
      }
    }
    return all;
  }

  /** How many of a value's top bits are surely zero. */
  int spareBits(Expression value) {
    if (value instanceof Constant constant) {
      return Long.numberOfLeadingZeros(constant.value()) - (Long.SIZE - width);
    }
    if (value instanceof Variable variable) {
      return spareBits.getOrDefault(variable.name(), 0);
    }
    if (value instanceof Read read) {
      return width - Byte.SIZE * read.bytes();
    }
    if (!(value instanceof Operation operation)) {
      return 0;
    }
    int left = spareBits(operation.left());
    int right = spareBits(operation.right());
    return switch (operation.operator()) {
      case AND, REMAINDER -> Math.max(left, right);
      case OR, XOR -> Math.min(left, right);
      case ADD -> Math.max(0, Math.min(left, right) - 1);
      case MULTIPLY -> Math.max(0, left + right - width);
      case SHIFT_RIGHT ->
          operation.right() instanceof Constant count
              ? (int) Math.min(width, left + count.value())
              : left;
      default -> operation.operator().isComparison() ? width - 1 : 0;
    };
  }
}
