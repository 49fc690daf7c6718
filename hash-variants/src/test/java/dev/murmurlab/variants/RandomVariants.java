package dev.murmurlab.variants;

import dev.murmurlab.variants.Interpreter.Assign;
import dev.murmurlab.variants.Interpreter.If;
import dev.murmurlab.variants.Interpreter.Line;
import dev.murmurlab.variants.Interpreter.Term;
import dev.murmurlab.variants.Interpreter.While;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes variants that use the whole language, in every layout. */
final class RandomVariants {
  /** Some are keywords, macros or the emitters' own names in Java or C. */
  private static final List<String> STATE =
      List.of("h", "g", "int", "offset", "NULL", "while", "out");

  private static final List<String> WORDS = List.of("k", "key", "if", "at", "x", "bytes", "u8");

  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");

  private final Random random;
  private final int width;
  private int blockBytes;

  /** Whether {@code at} has its built-in meaning. */
  private boolean hasCursor;

  private RandomVariants(long seed, int width) {
    random = new Random(seed * 0x9e3779b97f4a7c15L);
    this.width = width;
  }

  static Interpreter generate(long seed) {
    return new RandomVariants(seed, Long.bitCount(seed) % 2 == 0 ? 32 : 64).variant();
  }

  /** Every stage is near the limit of operations, and the tail's are inside a branch and a loop. */
  static Interpreter large(int width, int variables, int outputs) {
    RandomVariants maker = new RandomVariants(variables, width);
    List<String> state = IntStream.range(0, variables).mapToObj(i -> "s" + i).toList();
    List<Line> start =
        state.stream()
            .<Line>map(
                name ->
                    new Assign(
                        name,
                        "",
                        Term.of("+", Term.of("seed"), maker.number(maker.random.nextLong()))))
            .toList();
    List<Line> loop =
        List.of(new While(3, 2, maker.chain(state, Term.of("u16", Term.of("at")), 50)));
    List<Line> tail =
        List.of(
            new If(
                Term.of(">", Term.of("len"), maker.number(20)),
                loop,
                maker.chain(state, Term.of("k"), 80)));
    return new Interpreter(
        width,
        width,
        state.subList(0, outputs),
        List.of("k"),
        width,
        width / 8,
        "partial",
        start,
        maker.chain(state, Term.of("k"), 160),
        tail,
        maker.chain(state, Term.of("len"), 160));
  }

  /** Each step takes in the variable before, and the last step sets the first variable. */
  private List<Line> chain(List<String> state, Term input, int steps) {
    List<Line> chain = new ArrayList<>();
    for (int i = steps - 1; i >= 0; i--) {
      Term before = Term.of("^", Term.of(state.get((i + 1) % state.size())), input);
      chain.add(
          new Assign(
              state.get(i % state.size()),
              "+",
              Term.of("fold", before, number(random.nextLong()))));
    }
    return chain;
  }

  private Interpreter variant() {
    List<String> words = WORDS.subList(0, pick(List.of(1, 1, 2, 2, 3, 4, 7)));
    hasCursor = !words.contains("at");
    List<String> state = STATE.subList(0, 1 + random.nextInt(STATE.size()));
    int outputs =
        Math.min(Integer.highestOneBit(state.size()), pick(List.of(1, 1, 64 / width, 128 / width)));
    int wordWidth = random.nextInt(4) == 0 ? pick(List.of(8, 16, 32)) : width;
    int seedWidth = random.nextInt(3) == 0 ? pick(List.of(0, 64, random.nextInt(65))) : width;
    blockBytes = words.size() * wordWidth / 8;
    List<String> readable = new ArrayList<>(List.of("seed", "len"));
    if (seedWidth > width) {
      readable.add("seed_high");
    }
    List<Line> start = new ArrayList<>();
    for (String name : state) {
      start.add(new Assign(name, "", term(readable, 2)));
      readable.add(name);
    }
    List<String> tailInputs = new ArrayList<>(words);
    tailInputs.add("rest");
    String tailMode = pick(List.of("partial", "always", "last", "whole"));
    boolean strides = !tailMode.equals("whole") && random.nextInt(3) == 0;
    return new Interpreter(
        width,
        seedWidth,
        state.subList(0, outputs),
        words,
        wordWidth,
        strides ? 1 + random.nextInt(2 * blockBytes) : blockBytes,
        tailMode,
        start,
        stage(readable, state, words),
        stage(readable, state, tailInputs),
        stage(readable, state, List.of()));
  }

  private List<Line> stage(List<String> outer, List<String> state, List<String> inputs) {
    List<String> readable = new ArrayList<>(outer);
    readable.addAll(inputs);
    List<String> writable = new ArrayList<>(state);
    inputs.stream().filter(WORDS::contains).forEach(writable::add);
    List<Line> stage = new ArrayList<>();
    if (random.nextBoolean()) {
      stage.add(new Assign("t", "", term(readable, 2)));
      readable.add("t");
      writable.add("t");
    }
    stage.addAll(lines(readable, writable, 2, true));
    if (random.nextInt(3) == 0) {
      List<Line> otherwise = new ArrayList<>(lines(readable, writable, 1, true));
      otherwise.add(new Assign("both", "", term(readable, 1)));
      stage.add(new If(test(readable), List.of(new Assign("both", "", read(readable))), otherwise));
      readable.add("both");
    }
    // Most values reach the result, or a wrong one would go unseen. The rest test dead code.
    for (String name : readable) {
      if (!name.equals("h") && random.nextInt(8) > 0) {
        Term stirred = Term.of("rotl", Term.of("h"), number(7));
        stage.add(new Assign("h", "", Term.of("+", stirred, Term.of(name))));
      }
    }
    return stage;
  }

  private List<Line> lines(
      List<String> readable, List<String> writable, int depth, boolean mayLoop) {
    List<Line> lines = new ArrayList<>();
    for (int i = random.nextInt(2 + depth); i > 0; i--) {
      int kind = depth == 0 ? 0 : random.nextInt(5);
      if (kind == 4) {
        lines.add(
            new If(
                test(readable),
                stirred(lines(readable, writable, depth - 1, mayLoop), readable),
                lines(readable, writable, depth - 1, mayLoop)));
      } else if (kind == 3 && mayLoop && readable.contains("rest")) {
        int least = 1 + random.nextInt(blockBytes);
        lines.add(
            new While(
                least,
                random.nextBoolean() ? least : 1 + random.nextInt(least),
                stirred(lines(readable, writable, depth - 1, false), readable)));
      } else {
        String operator = pick(List.of("", "+", "-", "^", "^", "*", "|", "&", "<<", ">>"));
        lines.add(
            new Assign(
                pick(writable),
                operator,
                operator.length() == 2 ? count(readable) : term(readable, 3)));
      }
    }
    return lines;
  }

  /** With a read that reaches the result, where most is known of its bounds. */
  private List<Line> stirred(List<Line> lines, List<String> readable) {
    lines.add(
        new Assign(
            "h", "", Term.of("+", Term.of("rotl", Term.of("h"), number(5)), read(readable))));
    return lines;
  }

  private Term term(List<String> names, int depth) {
    if (depth == 0) {
      return random.nextInt(4) > 0
          ? Term.of(pick(names))
          : number(pick(List.of(0L, 1L, -1L, 5L, random.nextLong(), random.nextLong())));
    }
    Term left = term(names, random.nextInt(depth));
    return switch (random.nextInt(11)) {
      case 8 -> read(names);
      case 9 -> Term.of(pick(COMPARISONS), left, term(names, 0));
      case 10 ->
          Term.of(
              "?",
              random.nextBoolean() ? test(names) : left,
              term(names, depth - 1),
              term(names, depth - 1));
      case 0 ->
          Term.of(pick(List.of("-", "~", "bswap", width == 32 ? "lowbias32" : "moremur")), left);
      case 1, 2 -> Term.of(pick(List.of("<<", ">>", "rotl", "rotr")), left, count(names));
      case 3 ->
          Term.of(
              pick(List.of("/", "%")), left, number(random.nextLong() >>> random.nextInt(64) | 1));
      default ->
          Term.of(
              pick(List.of("+", "-", "*", "^", "&", "|", "mulhi", "smulhi", "fold", "sfold")),
              left,
              term(names, random.nextInt(depth)));
    };
  }

  private Term read(List<String> names) {
    Term few = number(random.nextInt(12));
    Term length = Term.of("len");
    Term cursor =
        !names.contains("rest")
            ? number(0)
            : hasCursor ? Term.of("at") : Term.of("-", length, Term.of("rest"));
    Term offset =
        pick(
            List.of(
                few,
                cursor,
                Term.of("+", cursor, few),
                Term.of("-", cursor, few),
                Term.of("-", length, few),
                Term.of(">>", length, number(1)),
                lengthName(names)));
    return Term.of("u" + (8 << random.nextInt(width == 64 ? 4 : 3)), offset);
  }

  private Term lengthName(List<String> names) {
    return Term.of(names.contains("rest") && random.nextBoolean() ? "rest" : "len");
  }

  private Term test(List<String> names) {
    Term bound =
        number(random.nextInt(20) == 0 ? random.nextLong() : random.nextInt(pick(List.of(10, 40))));
    return switch (random.nextInt(6)) {
      case 0 -> Term.of("&", lengthName(names), number(1 + random.nextInt(7)));
      case 1 -> Term.of(pick(COMPARISONS), bound, lengthName(names));
      default -> Term.of(pick(COMPARISONS), lengthName(names), bound);
    };
  }

  private Term count(List<String> names) {
    return random.nextInt(4) == 0 ? Term.of(pick(names)) : number(random.nextInt(width));
  }

  private Term number(long value) {
    return Term.of("0x" + Long.toHexString(value & (-1L >>> -width)));
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
