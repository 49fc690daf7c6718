package dev.murmurlab.variants;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The oracle for the parser and both emitters: a variant as a tree that can print itself as a file
 * and run itself, byte by byte, in {@link BigInteger}. It shares no code with the product.
 */
record Interpreter(
    int width,
    int seedWidth,
    List<String> outputs,
    List<String> words,
    int wordWidth,
    int stride,
    String tailMode,
    List<Line> start,
    List<Line> block,
    List<Line> tail,
    List<Line> finish) {

  private static final List<List<String>> LOOSEST_FIRST =
      List.of(
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("==", "!="),
          List.of("<", "<=", ">", ">="),
          List.of("<<", ">>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  /** A name or a number when it has no operands, and otherwise an operator or a function. */
  record Term(String text, List<Term> operands) {
    static Term of(String text, Term... operands) {
      return new Term(text, List.of(operands));
    }

    private int precedence() {
      for (int level = 0; level < LOOSEST_FIRST.size(); level++) {
        if (operands.size() == 2 && LOOSEST_FIRST.get(level).contains(text)) {
          return level;
        }
      }
      return LOOSEST_FIRST.size();
    }

    /** With only the parentheses that C needs, so that precedence is tested too. */
    String print(int context) {
      if (text.equals("?")) {
        String choice =
            operands.get(0).print(0)
                + " ? "
                + operands.get(1).print(-1)
                + " : "
                + operands.get(2).print(-1);
        return context >= 0 ? "(" + choice + ")" : choice;
      }
      int own = precedence();
      if (own < LOOSEST_FIRST.size()) {
        String infix =
            operands.get(0).print(own) + " " + text + " " + operands.get(1).print(own + 1);
        return own < context ? "(" + infix + ")" : infix;
      }
      if (operands.isEmpty()) {
        return text;
      }
      return Character.isLetter(text.charAt(0))
          ? operands.stream()
              .map(o -> o.print(-1))
              .collect(Collectors.joining(", ", text + "(", ")"))
          : text + operands.get(0).print(own);
    }
  }

  sealed interface Line {}

  /** {@code operator} is empty for plain assignment. */
  record Assign(String target, String operator, Term value) implements Line {}

  record If(Term test, List<Line> then, List<Line> otherwise) implements Line {}

  record While(int least, int step, List<Line> body) implements Line {}

  int outputWidth() {
    return width * outputs.size();
  }

  String toml(String name) {
    return """
        name = "%s"
        width = %s
        seed_width = %s
        output = ["%s"]
        words = ["%s"]
        word_width = %s
        stride = %s
        tail_mode = "%s"
        [stages]
        start = "%s"
        block = "%s"
        tail = "%s"
        finish = "%s"
        """
        .formatted(
            name,
            width,
            seedWidth,
            String.join("\", \"", outputs),
            String.join("\", \"", words),
            wordWidth,
            stride,
            tailMode,
            print(start),
            print(block),
            print(tail),
            print(finish));
  }

  @Override
  public String toString() {
    return toml("generated");
  }

  private static String print(List<Line> stage) {
    return stage.stream().map(Interpreter::print).collect(Collectors.joining("; "));
  }

  private static String print(Line line) {
    if (line instanceof If branch) {
      String head = "if (%s) { %s }".formatted(branch.test().print(-1), print(branch.then()));
      if (branch.otherwise().size() == 1 && branch.otherwise().get(0) instanceof If) {
        return head + " else " + print(branch.otherwise());
      }
      return branch.otherwise().isEmpty()
          ? head
          : head + " else { " + print(branch.otherwise()) + " }";
    }
    if (line instanceof While loop) {
      return "while (rest >= %s) { %s; rest -= %s }"
          .formatted(loop.least(), print(loop.body()), loop.step());
    }
    Assign assign = (Assign) line;
    return assign.target() + " " + assign.operator() + "= " + assign.value().print(-1);
  }

  /** All the bits of the hash. */
  BigInteger hash(byte[] key, long seed) {
    Map<String, BigInteger> values = new HashMap<>();
    BigInteger usedSeed = BigInteger.valueOf(seed).mod(BigInteger.TWO.pow(seedWidth));
    values.put("seed", wrap(usedSeed));
    values.put("seed_high", usedSeed.shiftRight(width));
    values.put("len", BigInteger.valueOf(key.length));
    run(start, key, values);
    int blockBytes = words.size() * wordWidth / 8;
    int kept = tailMode.equals("last") ? 1 : 0;
    int at = 0;
    boolean whole = tailMode.equals("whole");
    while (!whole && key.length - at - kept >= Math.max(blockBytes, stride)) {
      load(key, at, values);
      run(block, key, values);
      at += stride;
    }
    int rest = key.length - at;
    if (whole || (rest - kept < blockBytes && (rest > 0 || !tailMode.equals("partial")))) {
      values.put("rest", BigInteger.valueOf(rest));
      load(key, at, values);
      run(tail, key, values);
    }
    run(finish, key, values);
    BigInteger hash = BigInteger.ZERO;
    for (int i = 0; i < outputs.size(); i++) {
      hash = hash.add(values.get(outputs.get(i)).shiftLeft(i * width));
    }
    return hash;
  }

  private void load(byte[] key, int from, Map<String, BigInteger> values) {
    int at = from;
    for (String name : words) {
      BigInteger word = BigInteger.ZERO;
      for (int shift = 0; shift < wordWidth && at < key.length; shift += 8) {
        word = word.add(BigInteger.valueOf(key[at++] & 0xff).shiftLeft(shift));
      }
      values.put(name, word);
    }
  }

  private void run(List<Line> stage, byte[] key, Map<String, BigInteger> values) {
    for (Line line : stage) {
      if (line instanceof If branch) {
        run(
            value(branch.test(), key, values).signum() != 0 ? branch.then() : branch.otherwise(),
            key,
            values);
      } else if (line instanceof While loop) {
        while (values.get("rest").intValue() >= loop.least()) {
          run(loop.body(), key, values);
          values.put("rest", values.get("rest").subtract(BigInteger.valueOf(loop.step())));
        }
      } else if (line instanceof Assign s) {
        Term term =
            s.operator().isEmpty()
                ? s.value()
                : Term.of(s.operator(), Term.of(s.target()), s.value());
        values.put(s.target(), value(term, key, values));
      }
    }
  }

  private BigInteger value(Term term, byte[] key, Map<String, BigInteger> values) {
    String text = term.text();
    if (text.equals("at") && !values.containsKey("at")) {
      return values.get("len").subtract(values.get("rest"));
    }
    List<BigInteger> operands = term.operands().stream().map(o -> value(o, key, values)).toList();
    BigInteger result =
        switch (operands.size()) {
          case 0 ->
              text.startsWith("0x") ? new BigInteger(text.substring(2), 16) : values.get(text);
          case 1 ->
              text.startsWith("u")
                  ? read(key, operands.get(0), Integer.parseInt(text.substring(1)))
                  : unary(text, operands.get(0));
          case 2 -> binary(text, operands.get(0), operands.get(1));
          default -> operands.get(operands.get(0).signum() != 0 ? 1 : 2);
        };
    return wrap(result);
  }

  private BigInteger read(byte[] key, BigInteger offset, int bits) {
    BigInteger word = BigInteger.ZERO;
    for (int i = 0; i < bits / 8; i++) {
      BigInteger at = wrap(offset.add(BigInteger.valueOf(i)));
      if (at.compareTo(BigInteger.valueOf(key.length)) < 0) {
        word = word.add(BigInteger.valueOf(key[at.intValue()] & 0xff).shiftLeft(8 * i));
      }
    }
    return word;
  }

  private static BigInteger truth(boolean holds) {
    return holds ? BigInteger.ONE : BigInteger.ZERO;
  }

  private BigInteger wrap(BigInteger value) {
    return value.and(BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE));
  }

  private BigInteger unary(String operator, BigInteger x) {
    return switch (operator) {
      case "-" -> x.negate();
      case "~" -> x.not();
      case "bswap" -> {
        BigInteger swapped = BigInteger.ZERO;
        for (int shift = 0; shift < width; shift += 8) {
          swapped = swapped.shiftLeft(8).add(x.shiftRight(shift).and(BigInteger.valueOf(255)));
        }
        yield swapped;
      }
      case "lowbias32" ->
          xorshift(times(xorshift(times(xorshift(x, 16), "7feb352d"), 15), "846ca68b"), 16);
      case "moremur" ->
          xorshift(
              times(xorshift(times(xorshift(x, 27), "3c79ac492ba7b653"), 33), "1c69b3f74ac4ae35"),
              27);
      default -> throw new AssertionError(operator);
    };
  }

  private static BigInteger xorshift(BigInteger x, int shift) {
    return x.xor(x.shiftRight(shift));
  }

  private BigInteger times(BigInteger x, String hex) {
    return wrap(x.multiply(new BigInteger(hex, 16)));
  }

  private BigInteger binary(String operator, BigInteger x, BigInteger y) {
    int count = y.mod(BigInteger.valueOf(width)).intValue();
    return switch (operator) {
      case "+" -> x.add(y);
      case "-" -> x.subtract(y);
      case "*" -> x.multiply(y);
      case "/" -> x.divide(y);
      case "%" -> x.mod(y);
      case "&" -> x.and(y);
      case "|" -> x.or(y);
      case "^" -> x.xor(y);
      case "<<" -> x.shiftLeft(count);
      case ">>" -> x.shiftRight(count);
      case "<" -> truth(x.compareTo(y) < 0);
      case "<=" -> truth(x.compareTo(y) <= 0);
      case ">" -> truth(x.compareTo(y) > 0);
      case ">=" -> truth(x.compareTo(y) >= 0);
      case "==" -> truth(x.equals(y));
      case "!=" -> truth(!x.equals(y));
      case "rotl" -> x.shiftLeft(count).or(x.shiftRight(width - count));
      case "rotr" -> x.shiftRight(count).or(x.shiftLeft(width - count));
      case "mulhi" -> x.multiply(y).shiftRight(width);
      case "smulhi" -> signed(x).multiply(signed(y)).shiftRight(width);
      case "fold" -> halves(x.multiply(y));
      case "sfold" -> halves(signed(x).multiply(signed(y)));
      default -> throw new AssertionError(operator);
    };
  }

  private BigInteger halves(BigInteger product) {
    return product.xor(product.shiftRight(width));
  }

  private BigInteger signed(BigInteger x) {
    return x.testBit(width - 1) ? x.subtract(BigInteger.TWO.pow(width)) : x;
  }
}
