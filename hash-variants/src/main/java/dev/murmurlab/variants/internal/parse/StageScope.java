package dev.murmurlab.variants.internal.parse;

import com.google.common.collect.Maps;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.source.StageNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What names mean at one place in a stage, or in the body of a step that it calls. */
final class StageScope {
  private final Map<String, Expression> builtIn;
  private final int calls;
  private final Set<String> counters = new HashSet<>();

  /** A step's arguments that are variables of its caller, with the names they have there. */
  private final Map<String, String> borrowed = new HashMap<>();

  private final Map<String, String> variables = new HashMap<>();
  private Map<String, Expression> readable;

  StageScope(Map<String, Expression> readable) {
    this(
        Maps.filterEntries(
            readable,
            each ->
                StageNames.RESERVED.contains(each.getKey())
                    || !each.getValue().equals(new Variable(each.getKey()))),
        readable,
        0);
  }

  private StageScope(Map<String, Expression> builtIn, Map<String, Expression> readable, int calls) {
    this.builtIn = Map.copyOf(builtIn);
    this.readable = new HashMap<>(readable);
    this.calls = calls;
  }

  /** The meaning of each name that can be read here, as a copy. */
  Map<String, Expression> readable() {
    return new HashMap<>(readable);
  }

  /** Goes back to what could be read earlier, for the other arm of a branch. */
  void restore(Map<String, Expression> earlier) {
    readable = new HashMap<>(earlier);
  }

  /** Forgets the names that do not mean the same on another path to this place. */
  void meet(Map<String, Expression> otherPath) {
    readable.entrySet().retainAll(otherPath.entrySet());
  }

  /** Notes that a name is set, and gives the program's variable that it stands for. */
  String set(String name) {
    readable.put(name, new Variable(variable(name)));
    return variable(name);
  }

  /** A step's own variables start with the depth of the call, as no name in a file can. */
  private String variable(String name) {
    return variables.getOrDefault(name, calls == 0 ? name : calls + "_" + name);
  }

  boolean isCounter(String name) {
    return counters.contains(name);
  }

  void count(String counter, long value) {
    counters.add(counter);
    readable.put(counter, new Constant(value));
  }

  void endCount(String counter) {
    counters.remove(counter);
    readable.remove(counter);
  }

  boolean isInStep() {
    return calls > 0;
  }

  /** The scope of a step that is called from here. It has the built-in names and no others. */
  StageScope forCall() {
    return new StageScope(builtIn, builtIn, calls + 1);
  }

  /** Makes an argument another name for a value that the step cannot change. */
  void define(String argument, Expression value) {
    readable.put(argument, value);
  }

  /** Makes an argument another name for a variable of the caller, which need not be set yet. */
  void borrow(String argument, StageScope caller, String name) {
    borrowed.put(argument, name);
    variables.put(argument, caller.variable(name));
    readable.compute(argument, (unused, builtInMeaning) -> caller.readable.get(name));
  }

  /** Lets the caller read those of its variables that the step has set. */
  void returnTo(StageScope caller) {
    borrowed.forEach(
        (argument, name) -> {
          if (new Variable(variable(argument)).equals(readable.get(argument))) {
            caller.set(name);
          }
        });
  }
}
