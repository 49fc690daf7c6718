package dev.murmurlab.variants.internal.parse;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.ByteSpan;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.LengthCondition;
import dev.murmurlab.variants.internal.program.MixerSteps;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.StageNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses one stage. Each {@code for} and each call of a step is written out here, so a program has
 * neither. {@code if}, {@code else}, {@code while} and {@code for} are keywords only where a
 * variable could not stand, since stored files may have variables of those names.
 */
final class StageParser {
  private static final int MOST_OPERATIONS = 500;

  /** A larger argument is computed once, even if it depends on lengths alone. */
  private static final int MOST_PARTS_SUBSTITUTED = 16;

  private final Arithmetic arithmetic;
  private final Parameters parameters;
  private final @Nullable Stage block;
  private StageTokens tokens;
  private StageScope scope;
  private List<Statement> code = new ArrayList<>();
  private int statementStart;
  private int depth;
  private boolean inLoop;
  private long operations;
  private int expansions;

  /** {@code scope} gives the meaning of each readable name; only a tail is given {@code block}. */
  StageParser(
      SourceText text,
      Arithmetic arithmetic,
      Parameters parameters,
      Map<String, Expression> scope,
      @Nullable Stage block) {
    this.tokens = new StageTokens(text);
    this.arithmetic = arithmetic;
    this.parameters = parameters;
    this.scope = new StageScope(scope);
    this.block = block;
  }

  Stage parse() {
    return statementsUpTo(Set.of(""));
  }

  private Stage statementsUpTo(Set<String> ends) {
    List<Statement> outer = code;
    code = new ArrayList<>();
    while (!tokens.atEnd() && !ends.contains(tokens.peek())) {
      if (!tokens.accept(";")) {
        statement();
      }
    }
    Stage stage = new Stage(code);
    code = outer;
    return stage;
  }

  private void statement() {
    statementStart = tokens.position();
    SourceText first = tokens.name("a variable to assign to");
    boolean opens = tokens.peek().equals("(");
    if (opens && first.value().equals("if")) {
      branch();
    } else if (opens && first.value().equals("while")) {
      loop(first);
    } else if (opens && first.value().equals("for")) {
      repeat();
    } else {
      if (first.value().equals(StageNames.RUN_BLOCK)) {
        runBlock(first);
      } else if (opens) {
        call(first);
      } else {
        assignment(values().indexed(first));
      }
      if (!tokens.atNewLine() && !tokens.peek().equals("}") && !tokens.accept(";")) {
        throw tokens.unexpected("an operator or ';'");
      }
    }
  }

  private void assignment(SourceText target) {
    if (!isAssignable(target.value())) {
      throw target.error(
          SourceText.quote(target.value()) + " cannot be assigned to: copy it to a variable");
    }
    Expression value = values().assigned(target);
    assign(scope.set(target.value()), value);
  }

  private boolean isAssignable(String name) {
    return !StageNames.RESERVED.contains(name)
        && !parameters.declares(name)
        && !scope.isCounter(name);
  }

  private ExpressionParser values() {
    return new ExpressionParser(
        tokens, arithmetic, parameters, scope.readable(), this::mixed, statementStart);
  }

  private void runBlock(SourceText word) {
    if (block == null || scope.isInStep()) {
      throw word.error("only the tail stage can run 'block'");
    }
    block.assignments().forEach(assignment -> count(assignment.value()));
    code.addAll(block.statements());
    block.alwaysSet().forEach(scope::set);
  }

  /** Reads the body of {@code for (i in FIRST..LAST)} once for each value of its counter. */
  private void repeat() {
    tokens.expect("(");
    SourceText counter = tokens.name("a counter, as in 'for (i in 0..3)'");
    if (!isAssignable(counter.value()) || scope.readable().containsKey(counter.value())) {
      throw counter.error(
          SourceText.quote(counter.value()) + " names a counter and something else too");
    }
    tokens.expect("in");
    long first = values().constant("bound");
    tokens.expect("..");
    long last = values().constant("bound");
    tokens.expect(")");
    int body = tokens.position();
    for (long i = first; i <= last; i++) {
      expand(counter);
      scope.count(counter.value(), i & arithmetic.mask());
      code.addAll(braced().statements());
      tokens.rewind(body);
    }
    scope.endCount(counter.value());
    tokens.skipBraces();
  }

  /** Reads the body of a step, {@code (x, y) { ... }}, in the place of its call. */
  private void call(SourceText name) {
    expand(name);
    StageTokens step = new StageTokens(parameters.step(name));
    List<String> arguments = argumentsOf(step);
    StageScope inner = scope.forCall();
    tokens.expect("(");
    int given = 0;
    while (given < arguments.size() && (given == 0 || tokens.accept(","))) {
      pass(arguments.get(given++), inner);
    }
    if (given < arguments.size() || tokens.peek().equals(",")) {
      throw name.error(
          "%s takes the arguments (%s)".formatted(name.value(), String.join(", ", arguments)));
    }
    tokens.expect(")");

    StageTokens callersTokens = tokens;
    StageScope caller = scope;
    tokens = step;
    scope = inner;
    statementStart = 0;
    code.addAll(braced().statements());
    if (!step.atEnd()) {
      throw step.unexpected("the end of the step");
    }
    inner.returnTo(caller);
    tokens = callersTokens;
    scope = caller;
  }

  private List<String> argumentsOf(StageTokens step) {
    if (!step.accept("(")) {
      throw step.unexpected("a step, as in '(x, y) { x += y }'");
    }
    List<String> names = new ArrayList<>();
    do {
      SourceText name = step.name("the name of an argument");
      if (names.contains(name.value())
          || StageNames.RESERVED.contains(name.value())
          || parameters.declares(name.value())) {
        throw name.error(
            SourceText.quote(name.value()) + " names an argument and something else too");
      }
      names.add(name.value());
    } while (step.accept(","));
    step.expect(")");
    return names;
  }

  /** A variable is lent to the step, which may set it. Any other value is the step's own copy. */
  private void pass(String argument, StageScope inner) {
    int start = tokens.position();
    if (StageNames.isName(tokens.peek())) {
      String name = values().indexed(tokens.name("a name")).value();
      if (Set.of(",", ")").contains(tokens.peek()) && isAssignable(name)) {
        inner.borrow(argument, scope, name);
        return;
      }
      tokens.rewind(start);
    }
    Expression value = values().expression();
    // Left as it is, a count of bytes can still be the offset of a read.
    if (ExpressionParser.isOfLengths(value) && value.parts().count() <= MOST_PARTS_SUBSTITUTED) {
      inner.define(argument, value);
    } else {
      assign(inner.set(argument), value);
    }
  }

  /** Bounds the work on a body that sets nothing. */
  private void expand(SourceText place) {
    if (++expansions > MOST_OPERATIONS) {
      throw place.error(
          "a stage may have at most " + MOST_OPERATIONS + " calls and rounds of 'for'");
    }
  }

  /** After it, a new variable can be read only if both arms set it. */
  private void branch() {
    Expression test = test();
    Map<String, Expression> before = scope.readable();
    Stage then = braced();
    Map<String, Expression> afterThen = scope.readable();
    scope.restore(before);
    Stage otherwise = Stage.EMPTY;
    if (tokens.accept("else")) {
      otherwise = tokens.peek().equals("if") ? chainedBranch() : braced();
    }
    scope.meet(afterThen);
    code.add(new Branch(test, then, otherwise));
  }

  private Stage chainedBranch() {
    statementStart = tokens.position();
    tokens.expect("if");
    List<Statement> outer = code;
    code = new ArrayList<>();
    nest();
    branch();
    depth--;
    Stage stage = new Stage(code);
    code = outer;
    return stage;
  }

  private Expression test() {
    tokens.expect("(");
    Expression test = values().ofLengths("test", "; choose by any other value with ?:");
    tokens.expect(")");
    count(test);
    return test;
  }

  private Stage braced() {
    nest();
    tokens.expect("{");
    Stage stage = statementsUpTo(Set.of("}"));
    tokens.expect("}");
    depth--;
    return stage;
  }

  private void nest() {
    if (++depth > ExpressionParser.DEEPEST_NESTING) {
      throw tokens
          .at(statementStart)
          .error(
              "'if', 'for' and steps may nest at most "
                  + ExpressionParser.DEEPEST_NESTING
                  + " deep");
    }
  }

  /** A loop has one form, so that it always ends and its reads can be proved safe. */
  private void loop(SourceText word) {
    if (block == null || inLoop || scope.isInStep()) {
      throw word.error(
          "'while' can stand only in the tail stage, and not inside another or in a step");
    }
    VariantException wrongForm =
        word.error(
            "a loop has the form 'while (rest >= N) { ...; rest -= M }', with constants 1 <= M <= N <= "
                + ProgramParser.LONGEST_STRIDE);
    long least =
        LengthCondition.of(test())
            .filter(
                test ->
                    test.variable().equals(Program.REST)
                        && test.span().most() == ByteSpan.UNBOUNDED)
            .orElseThrow(() -> wrongForm)
            .span()
            .least();
    Map<String, Expression> before = scope.readable();
    tokens.expect("{");
    inLoop = true;
    Stage body = statementsUpTo(Set.of("}", Program.REST));
    inLoop = false;
    if (!tokens.accept(Program.REST)
        || !tokens.accept("-=")
        || !(values().expression() instanceof Constant step)
        || step.value() < 1
        || step.value() > least
        || least > ProgramParser.LONGEST_STRIDE) {
      throw wrongForm;
    }
    tokens.accept(";");
    tokens.expect("}");
    scope.meet(before);
    code.add(new Loop((int) least, (int) step.value(), body));
  }

  /** Writes out a mixer's steps on a variable whose name no user can write. */
  private Expression mixed(Mixer mixer, Expression argument) {
    Variable x = new Variable("$" + (block == null ? "" : "t") + operations);
    assign(x.name(), argument);
    MixerSteps.of(mixer, x).forEach(step -> assign(x.name(), step));
    return x;
  }

  private void assign(String target, Expression value) {
    count(value);
    code.add(new Assignment(target, value, tokens.since(statementStart)));
  }

  private void count(Expression value) {
    operations += Math.max(1, value.parts().filter(part -> !part.operands().isEmpty()).count());
    if (operations > MOST_OPERATIONS) {
      throw tokens
          .at(statementStart)
          .error("a stage may have at most " + MOST_OPERATIONS + " operations");
    }
  }
}
