package dev.murmurlab.variants;

import dev.murmurlab.variants.Interpreter.Statement;
import dev.murmurlab.variants.Interpreter.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes variants that use the whole language, in every layout. */
final class RandomVariants {
  /** Some are keywords, macros or the emitters' own names in Java or C. */
  private static final List<String> STATE = List.of("h", "g", "int", "offset", "NULL");

  private static final List<String> WORDS = List.of("k", "key", "at", "x");

  private final Random random;
  private final int width;

  private RandomVariants(long seed) {
    random = new Random(seed * 0x9e3779b97f4a7c15L);
    width = random.nextBoolean() ? 32 : 64;
  }

  static Interpreter generate(long seed) {
    return new RandomVariants(seed).variant();
  }

  private Interpreter variant() {
    List<String> words = WORDS.subList(0, pick(List.of(1, 1, 2, 2, 3, 4)));
    List<String> state = STATE.subList(0, 1 + random.nextInt(STATE.size()));
    int blockBytes = words.size() * width / 8;
    List<String> readable = new ArrayList<>(List.of("seed", "len"));
    List<Statement> start = new ArrayList<>();
    for (String name : state) {
      start.add(new Statement(name, "", term(readable, 2)));
      readable.add(name);
    }
    List<String> tailInputs = new ArrayList<>(words);
    tailInputs.add("rest");
    return new Interpreter(
        width,
        random.nextInt(3) == 0 ? 1 + random.nextInt(width) : width,
        words,
        random.nextInt(3) == 0 ? 1 + random.nextInt(2 * blockBytes) : blockBytes,
        pick(List.of("partial", "always", "last")),
        start,
        stage(readable, state, words),
        stage(readable, state, tailInputs),
        stage(readable, state, List.of()));
  }

  private List<Statement> stage(List<String> outer, List<String> state, List<String> inputs) {
    List<String> readable = new ArrayList<>(outer);
    readable.addAll(inputs);
    List<String> writable = new ArrayList<>(state);
    inputs.stream().filter(WORDS::contains).forEach(writable::add);
    List<Statement> stage = new ArrayList<>();
    if (random.nextBoolean()) {
      stage.add(new Statement("t", "", term(readable, 2)));
      readable.add("t");
      writable.add("t");
    }
    for (int i = random.nextInt(4); i > 0; i--) {
      String operator = pick(List.of("", "+", "-", "^", "^", "*", "|", "&", "<<", ">>"));
      Term value = operator.length() == 2 ? count(readable) : term(readable, 3);
      stage.add(new Statement(pick(writable), operator, value));
    }
    // Most values reach the result, or a wrong one would go unseen. The rest test dead code.
    for (String name : readable) {
      if (!name.equals("h") && random.nextInt(8) > 0) {
        Term stirred = Term.of("rotl", Term.of("h"), number(7));
        stage.add(new Statement("h", "", Term.of("+", stirred, Term.of(name))));
      }
    }
    return stage;
  }

  private Term term(List<String> names, int depth) {
    if (depth == 0) {
      return random.nextInt(4) > 0
          ? Term.of(pick(names))
          : number(pick(List.of(0L, 1L, -1L, 5L, random.nextLong(), random.nextLong())));
    }
    Term left = term(names, random.nextInt(depth));
    return switch (random.nextInt(8)) {
      case 0 ->
          Term.of(pick(List.of("-", "~", "bswap", width == 32 ? "lowbias32" : "moremur")), left);
      case 1, 2 -> Term.of(pick(List.of("<<", ">>", "rotl", "rotr")), left, count(names));
      case 3 ->
          Term.of(
              pick(List.of("/", "%")), left, number(random.nextLong() >>> random.nextInt(64) | 1));
      default ->
          Term.of(
              pick(List.of("+", "-", "*", "^", "&", "|", "mulhi", "fold", "sfold")),
              left,
              term(names, random.nextInt(depth)));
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
