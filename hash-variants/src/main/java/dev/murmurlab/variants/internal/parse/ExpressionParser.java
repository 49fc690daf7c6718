package dev.murmurlab.variants.internal.parse;

import static dev.murmurlab.variants.internal.program.Arithmetic.ZERO;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.Spelling;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.StageNames;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** Parses the values in one statement, putting in those of parameters as it goes. */
final class ExpressionParser {
  /** C's binary operators, the loosest first. */
  private static final ImmutableList<ImmutableSet<String>> PRECEDENCE =
      ImmutableList.of(
          ImmutableSet.of("|"),
          ImmutableSet.of("^"),
          ImmutableSet.of("&"),
          ImmutableSet.of("==", "!="),
          ImmutableSet.of("<", "<=", ">", ">="),
          ImmutableSet.of("<<", ">>"),
          ImmutableSet.of("+", "-"),
          ImmutableSet.of("*", "/", "%"));

  private static final ImmutableMap<String, Operator> OPERATORS =
      Maps.uniqueIndex(List.of(Operator.values()), operator -> operator.symbol);

  /** The functions that read the key, each with its number of bytes. */
  private static final ImmutableMap<String, Integer> READS =
      ImmutableMap.of("u8", 1, "u16", 2, "u32", 4, "u64", 8);

  /** Unlike the reserved names, this one may be a stored file's own. */
  private static final ImmutableSet<String> FUNCTIONS =
      Sets.union(StageNames.FUNCTIONS, Set.of(Operator.SIGNED_HIGH.symbol)).immutableCopy();

  static final int DEEPEST_NESTING = 32;
  private static final int MOST_OPERATIONS = 64;

  private final StageTokens tokens;
  private final Arithmetic arithmetic;
  private final Parameters parameters;
  private final Map<String, Expression> scope;
  private final BiFunction<Mixer, Expression, Expression> mixing;
  private final int statementStart;
  private int nesting;
  private int operations;

  /** {@code mixing} writes out a mixer's steps before the statement, and gives their result. */
  ExpressionParser(
      StageTokens tokens,
      Arithmetic arithmetic,
      Parameters parameters,
      Map<String, Expression> scope,
      BiFunction<Mixer, Expression, Expression> mixing,
      int statementStart) {
    this.tokens = tokens;
    this.arithmetic = arithmetic;
    this.parameters = parameters;
    this.scope = scope;
    this.mixing = mixing;
    this.statementStart = statementStart;
  }

  /** What the assignment whose sign comes next gives to {@code target}. */
  Expression assigned(SourceText target) {
    if (tokens.accept("=")) {
      return expression();
    }
    String sign = tokens.peek();
    Operator operator = sign.endsWith("=") ? OPERATORS.get(sign.replace("=", "")) : null;
    if (operator == null || operator.isComparison()) {
      throw tokens.unexpected("'=' or an assignment such as '^='");
    }
    tokens.next();
    int operandStart = tokens.position();
    return checked(operator, name(target), expression(), operandStart);
  }

  Expression expression() {
    Expression test = binary(0);
    if (!tokens.accept("?")) {
      return test;
    }
    nest();
    count();
    Expression then = expression();
    tokens.expect(":");
    Expression value = Arithmetic.choose(test, then, expression());
    nesting--;
    return value;
  }

  /** An expression that only the key's length can change. {@code advice} ends the refusal. */
  Expression ofLengths(String what, String advice) {
    int start = tokens.position();
    Expression value = expression();
    if (!isOfLengths(value)) {
      SourceText text = tokens.since(start);
      throw text.error(
          "the %s %s may use only len, rest, at, numbers and parameters%s"
              .formatted(what, SourceText.quote(text.value()), advice));
    }
    return value;
  }

  static boolean isOfLengths(Expression value) {
    return !value.readsKey() && Set.of(Program.LENGTH, Program.REST).containsAll(value.variables());
  }

  /** A number that is known when the file is read. */
  long constant(String what) {
    int start = tokens.position();
    if (expression() instanceof Constant constant) {
      return arithmetic.signed(constant.value());
    }
    SourceText text = tokens.since(start);
    throw text.error(
        "the %s %s may use only numbers, parameters and the counter of a 'for'"
            .formatted(what, SourceText.quote(text.value())));
  }

  /** The name that was just taken, with its index if one follows: {@code h[2]} is {@code h2}. */
  SourceText indexed(SourceText name) {
    if (!tokens.accept("[")) {
      return name;
    }
    long index = constant("index");
    tokens.expect("]");
    if (!StageNames.isName(name.value() + index)) {
      throw name.error(SourceText.quote(name.value()) + " cannot have the index " + index);
    }
    return name.withValue(name.value() + index);
  }

  private Expression binary(int level) {
    if (level == PRECEDENCE.size()) {
      return operand();
    }
    Expression left = binary(level + 1);
    while (PRECEDENCE.get(level).contains(tokens.peek())) {
      String symbol = tokens.next();
      int operandStart = tokens.position();
      Expression right = binary(level + 1);
      left =
          symbol.equals(">") || symbol.equals(">=")
              ? checked(operator(symbol.replace('>', '<')), right, left, operandStart)
              : checked(operator(symbol), left, right, operandStart);
    }
    return left;
  }

  private void nest() {
    if (++nesting > DEEPEST_NESTING) {
      throw tokens
          .at(statementStart)
          .error("an expression may nest at most " + DEEPEST_NESTING + " deep");
    }
  }

  private void count() {
    if (++operations > MOST_OPERATIONS) {
      throw tokens
          .at(statementStart)
          .error("a statement may have at most " + MOST_OPERATIONS + " operations");
    }
  }

  private Expression operand() {
    nest();
    int start = tokens.position();
    Expression value;
    if (tokens.accept("(")) {
      value = expression();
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
      value = tokens.accept("(") ? call(tokens.at(start)) : name(indexed(tokens.at(start)));
    } else {
      throw tokens.unexpected(
          List.of("&", "|", "!").contains(tokens.peek())
              ? "a number, a name or '(' (join conditions with a single & or |, and negate one with == 0)"
              : "a number, a name or '('");
    }
    nesting--;
    return value;
  }

  private Expression name(SourceText name) {
    Expression variable = scope.get(name.value());
    if (variable != null) {
      return variable;
    }
    return new Constant(
        parameters.number(name.value()).orElseThrow(() -> unknown("name", name, knownNames())));
  }

  private Set<String> knownNames() {
    Set<String> known = new TreeSet<>(Sets.union(scope.keySet(), parameters.names()));
    known.removeIf(name -> !StageNames.isName(name));
    return known;
  }

  private Expression call(SourceText function) {
    Optional<Mixer> mixer = parameters.mixer(function);
    Integer bytes = READS.get(function.value());
    if (mixer.isEmpty() && bytes != null) {
      return read(function, bytes);
    }
    if (mixer.isEmpty() && !FUNCTIONS.contains(function.value())) {
      throw unknown(
          "function",
          function,
          ImmutableSet.<String>builder()
              .addAll(FUNCTIONS)
              .addAll(READS.keySet())
              .addAll(Mixer.names())
              .build());
    }
    Expression first = expression();
    if (mixer.isPresent() || function.value().equals("bswap")) {
      tokens.expect(")");
      return mixer.isPresent()
          ? mixing.apply(mixer.get(), first)
          : checked(Operator.BYTE_SWAP, first, ZERO, statementStart);
    }
    tokens.expect(",");
    int secondStart = tokens.position();
    Expression second = expression();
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

  private Expression read(SourceText function, int bytes) {
    if (bytes * Byte.SIZE > arithmetic.width()) {
      throw function.error(
          SourceText.quote(function.value())
              + " reads more than the width of "
              + arithmetic.width()
              + " bits");
    }
    count();
    Expression offset = ofLengths("offset", "");
    tokens.expect(")");
    return new Read(offset, bytes);
  }

  private Expression checked(Operator operator, Expression left, Expression right, int rightStart) {
    count();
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
    return Objects.requireNonNull(OPERATORS.get(symbol));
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
