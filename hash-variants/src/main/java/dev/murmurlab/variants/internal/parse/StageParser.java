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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses one stage. {@code if}, {@code else} and {@code while} are keywords only where a variable
 * could not stand, since stored files may have variables of those names.
 */
final class StageParser {
  private static final int MOST_OPERATIONS = 500;

  private final StageTokens tokens;
  private final Arithmetic arithmetic;
  private final Parameters parameters;
  private final @Nullable Stage block;
  private Map<String, Expression> scope;
  private List<Statement> code = new ArrayList<>();
  private int statementStart;
  private int depth;
  private boolean inLoop;
  private long operations;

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
    this.scope = new HashMap<>(scope);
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
    if (!StageNames.isName(tokens.peek())) {
      throw tokens.unexpected("a variable to assign to");
    }
    SourceText target = tokens.at(statementStart);
    String name = tokens.next();
    if (name.equals("if") && tokens.peek().equals("(")) {
      branch();
    } else if (name.equals("while") && tokens.peek().equals("(")) {
      loop(target);
    } else {
      if (name.equals(StageNames.RUN_BLOCK)) {
        runBlock(target);
      } else if (StageNames.RESERVED.contains(name) || parameters.declares(name)) {
        throw target.error(
            SourceText.quote(name) + " cannot be assigned to: copy it to a variable");
      } else {
        assign(name, values().assigned(target));
      }
      if (!tokens.atNewLine() && !tokens.peek().equals("}") && !tokens.accept(";")) {
        throw tokens.unexpected("an operator or ';'");
      }
    }
  }

  private ExpressionParser values() {
    return new ExpressionParser(tokens, arithmetic, parameters, scope, this::mixed, statementStart);
  }

  private void runBlock(SourceText word) {
    if (block == null) {
      throw word.error("only the tail stage can run 'block'");
    }
    block.assignments().forEach(assignment -> count(assignment.value()));
    code.addAll(block.statements());
    block.alwaysSet().forEach(name -> scope.put(name, new Variable(name)));
  }

  /** After it, a new variable can be read only if both arms set it. */
  private void branch() {
    Expression test = test();
    Map<String, Expression> before = new HashMap<>(scope);
    Stage then = braced();
    Map<String, Expression> afterThen = scope;
    scope = before;
    Stage otherwise = Stage.EMPTY;
    if (tokens.accept("else")) {
      otherwise = tokens.peek().equals("if") ? chainedBranch() : braced();
    }
    scope.entrySet().retainAll(afterThen.entrySet());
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
          .error("'if' may nest at most " + ExpressionParser.DEEPEST_NESTING + " deep");
    }
  }

  /** A loop has one form, so that it always ends and its reads can be proved safe. */
  private void loop(SourceText word) {
    if (block == null || inLoop) {
      throw word.error("'while' can stand only in the tail stage, and not inside another");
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
    Map<String, Expression> before = new HashMap<>(scope);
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
    scope.entrySet().retainAll(before.entrySet());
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
    scope.put(target, new Variable(target));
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
