package dev.murmurlab.variants.internal.parse;

import static dev.murmurlab.variants.internal.program.Arithmetic.ZERO;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.Spelling;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.MixerSteps;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Stage.Assignment;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.StageNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Parses one stage, putting in the values of parameters and the steps of mixers as it goes. */
final class StageParser {
  /** C's binary operators, the loosest first. */
  private static final ImmutableList<ImmutableSet<String>> PRECEDENCE =
      ImmutableList.of(
          ImmutableSet.of("|"),
          ImmutableSet.of("^"),
          ImmutableSet.of("&"),
          ImmutableSet.of("<<", ">>"),
          ImmutableSet.of("+", "-"),
          ImmutableSet.of("*", "/", "%"));

  private static final int DEEPEST_NESTING = 32;
  private static final int MOST_OPERATIONS_IN_A_STATEMENT = 64;
  private static final int MOST_OPERATIONS = 500;

  private final StageTokens tokens;
  private final Arithmetic arithmetic;
  private final Parameters parameters;
  private final Map<String, Expression> scope;
  private final @Nullable Stage block;
  private final List<Assignment> code = new ArrayList<>();
  private int statementStart;
  private int nesting;
  private int operationsInStatement;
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
    this.scope = new TreeMap<>(scope);
    this.block = block;
  }

  Stage parse() {
    while (!tokens.atEnd()) {
      if (!tokens.accept(";")) {
        statement();
        if (!tokens.atNewLine() && !tokens.accept(";")) {
          throw tokens.unexpected("an operator or ';'");
        }
      }
    }
    return new Stage(List.copyOf(code));
  }

  private void statement() {
    statementStart = tokens.position();
    operationsInStatement = 0;
    if (!StageNames.isName(tokens.peek())) {
      throw tokens.unexpected("a variable to assign to");
    }
    SourceText target = tokens.at(statementStart);
    String name = tokens.next();
    if (name.equals(StageNames.RUN_BLOCK)) {
      if (block == null) {
        throw target.error("only the tail stage can run 'block'");
      }
      block.assignments().forEach(this::assign);
      return;
    }
    if (StageNames.RESERVED.contains(name) || parameters.declares(name)) {
      throw target.error(SourceText.quote(name) + " cannot be assigned to: copy it to a variable");
    }
    Expression value;
    if (tokens.accept("=")) {
      value = expression(0);
    } else if (tokens.peek().endsWith("=")) {
      Operator operator = operator(tokens.next().replace("=", ""));
      int operandStart = tokens.position();
      value = checked(operator, name(target), expression(0), operandStart);
    } else {
      throw tokens.unexpected("'=' or an assignment such as '^='");
    }
    assign(name, value);
  }

  private void assign(String target, Expression value) {
    assign(new Assignment(target, value, tokens.since(statementStart)));
  }

  private void assign(Assignment assignment) {
    operations += Math.max(1, assignment.value().operations().count());
    if (operations > MOST_OPERATIONS) {
      throw tokens
          .at(statementStart)
          .error("a stage may have at most " + MOST_OPERATIONS + " operations");
    }
    code.add(assignment);
    scope.put(assignment.target(), new Variable(assignment.target()));
  }

  private Expression expression(int level) {
    if (level == PRECEDENCE.size()) {
      return operand();
    }
    Expression left = expression(level + 1);
    while (PRECEDENCE.get(level).contains(tokens.peek())) {
      Operator operator = operator(tokens.next());
      int operandStart = tokens.position();
      left = checked(operator, left, expression(level + 1), operandStart);
    }
    return left;
  }

  private Expression operand() {
    if (++nesting > DEEPEST_NESTING) {
      throw tokens
          .at(statementStart)
          .error("an expression may nest at most " + DEEPEST_NESTING + " deep");
    }
    int start = tokens.position();
    Expression value;
    if (tokens.accept("(")) {
      value = expression(0);
      tokens.expect(")");
    } else if (tokens.accept("~")) {
      value = checked(Operator.XOR, operand(), new Constant(arithmetic.mask()), start);
    } else if (tokens.accept("-")) {
      value = checked(Operator.SUBTRACT, ZERO, operand(), start);
    } else if (Literals.looksLikeNumber(tokens.peek())) {
      tokens.next();
      value = new Constant(tokens.at(start).parse(n -> Literals.parse(n, arithmetic.width())));
    } else if (StageNames.isName(tokens.peek())) {
      tokens.next();
      value = tokens.accept("(") ? call(tokens.at(start)) : name(tokens.at(start));
    } else {
      throw tokens.unexpected("a number, a name or '('");
    }
    nesting--;
    return value;
  }

  private Expression name(SourceText name) {
    Expression variable = scope.get(name.value());
    if (variable != null) {
      return variable;
    }
    Set<String> known = new TreeSet<>(Sets.union(scope.keySet(), parameters.names()));
    known.removeIf(other -> !StageNames.isName(other));
    return new Constant(
        parameters.number(name.value()).orElseThrow(() -> unknown("name", name, known)));
  }

  private Expression call(SourceText function) {
    Optional<Mixer> mixer = parameters.mixer(function);
    if (mixer.isEmpty() && !StageNames.FUNCTIONS.contains(function.value())) {
      throw unknown(
          "function",
          function,
          Sets.union(StageNames.FUNCTIONS, ImmutableSet.copyOf(Mixer.names())));
    }
    Expression first = expression(0);
    if (mixer.isPresent() || function.value().equals("bswap")) {
      tokens.expect(")");
      return mixer.isPresent()
          ? mixed(mixer.get(), first)
          : checked(Operator.BYTE_SWAP, first, ZERO, statementStart);
    }
    tokens.expect(",");
    int secondStart = tokens.position();
    Expression second = expression(0);
    if (function.value().equals("rotr")) {
      checkShift(second, secondStart);
      Expression negated = arithmetic.combine(Operator.SUBTRACT, ZERO, second);
      second =
          negated instanceof Constant c
              ? new Constant(c.value() & (arithmetic.width() - 1))
              : negated;
    }
    Operator operator = operator(function.value().replace("rotr", "rotl"));
    Expression value = checked(operator, first, second, secondStart);
    tokens.expect(")");
    return value;
  }

  /** Writes out a mixer's steps on a variable whose name no user can write. */
  private Expression mixed(Mixer mixer, Expression argument) {
    Variable x = new Variable("$" + (block == null ? "" : "t") + code.size());
    assign(x.name(), argument);
    MixerSteps.of(mixer, x).forEach(step -> assign(x.name(), step));
    return x;
  }

  private Expression checked(Operator operator, Expression left, Expression right, int rightStart) {
    if (++operationsInStatement > MOST_OPERATIONS_IN_A_STATEMENT) {
      throw tokens
          .at(statementStart)
          .error("a statement may have at most " + MOST_OPERATIONS_IN_A_STATEMENT + " operations");
    }
    if (operator.isShift()) {
      checkShift(right, rightStart);
    }
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    if (divides && (!(right instanceof Constant) || right.equals(ZERO))) {
      SourceText divisor = tokens.since(rightStart);
      throw divisor.error(
          "the divisor " + SourceText.quote(divisor.value()) + " must be a constant above 0");
    }
    return arithmetic.combine(operator, left, right);
  }

  private void checkShift(Expression count, int countStart) {
    int width = arithmetic.width();
    if (count instanceof Constant constant && Long.compareUnsigned(constant.value(), width) >= 0) {
      throw parameters
          .placeOf(tokens.since(countStart))
          .error(
              "shift by %s in %s is past the width: a %s-bit variant takes 0 to %s"
                  .formatted(
                      Literals.format(constant.value()),
                      SourceText.quote(tokens.since(statementStart).value()),
                      width,
                      width - 1));
    }
  }

  private static Operator operator(String symbol) {
    return Arrays.stream(Operator.values())
        .filter(operator -> operator.symbol.equals(symbol))
        .findFirst()
        .orElseThrow();
  }

  private static VariantException unknown(String kind, SourceText name, Set<String> known) {
    return name.error(
        "unknown %s %s (known here: %s)%s"
            .formatted(
                kind,
                SourceText.quote(name.value()),
                String.join(", ", known),
                Spelling.suggest(name.value(), known)));
  }
}
