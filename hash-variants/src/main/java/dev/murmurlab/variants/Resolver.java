package dev.murmurlab.variants;

import dev.murmurlab.variants.Expression.Constant;
import dev.murmurlab.variants.Expression.Variable;
import dev.murmurlab.variants.Layout.TailMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a document in which every key has one value into a program. */
final class Resolver {
  private static final int MOST_WORDS = 8;
  private static final int LONGEST_STRIDE = 256;

  private final Document document;
  private final Arithmetic arithmetic;
  private final Parameters parameters;

  /** A program, with the value of each parameter and mixer that its stages name. */
  record Resolved(Program program, Map<String, String> parameters) {}

  private Resolver(Document document) {
    this.document = document;
    this.arithmetic = new Arithmetic(document.width());
    Map<String, Text> declared = new LinkedHashMap<>();
    document
        .settings()
        .forEach(
            (key, setting) -> {
              if (Keys.isParam(key)) {
                declared.put(Keys.withoutTable(key), setting.single());
              }
            });
    this.parameters = new Parameters(arithmetic.width(), declared);
  }

  static Resolved resolve(Document document) {
    Resolver resolver = new Resolver(document);
    return new Resolved(resolver.program(), resolver.parameters.used());
  }

  private Program program() {
    int width = arithmetic.width();
    List<String> words = words();
    int stride = count(Keys.STRIDE, words.size() * width / 8, LONGEST_STRIDE);
    Layout layout = new Layout(width, words, stride, tailMode());
    int seedWidth = count(Keys.SEED_WIDTH, width, width);

    Map<String, Expression> state = new HashMap<>();
    Expression seed = new Variable(Program.SEED);
    if (seedWidth < width) {
      seed = arithmetic.combine(Operator.AND, seed, new Constant(-1L >>> -seedWidth));
    }
    state.put(Program.SEED, seed);
    declare(state, Program.LENGTH);

    Text startText = document.required(Keys.stage("start"));
    Stage start = stage(startText, state, null);
    for (Stage.Assignment assignment : start.assignments()) {
      if (words.contains(assignment.target())) {
        throw assignment
            .source()
            .error(
                Text.quote(assignment.target())
                    + " is a word of the block, so start cannot set it");
      }
      declare(state, assignment.target());
    }
    if (!state.containsKey(Program.RESULT)) {
      throw startText.error("start must set 'h', which is the hash after finish");
    }

    Map<String, Expression> withWords = new HashMap<>(state);
    words.forEach(word -> declare(withWords, word));
    Stage block = stage(document.required(Keys.stage("block")), withWords, null);
    declare(withWords, Program.REST);
    Stage tail = stage(document.value(Keys.stage("tail"), StageParser.RUN_BLOCK), withWords, block);
    Stage finish = stage(document.value(Keys.stage("finish"), ""), state, null);
    return new Program(layout, seedWidth, start, block, tail, finish);
  }

  private static void declare(Map<String, Expression> scope, String name) {
    scope.put(name, new Variable(name));
  }

  private Stage stage(Text text, Map<String, Expression> scope, @Nullable Stage block) {
    return new StageParser(text, arithmetic, parameters, scope, block).parse();
  }

  private List<String> words() {
    Setting setting = document.settings().get(Keys.WORDS);
    List<String> words = new ArrayList<>();
    for (Text word :
        setting == null ? List.of(document.value(Keys.WORDS, "k")) : setting.values()) {
      String name = word.value();
      if (!name.matches(StageParser.NAME)) {
        throw word.error(
            "words lists names, as in [\"a\", \"b\"], and " + Text.quote(name) + " is not one");
      }
      if (words.contains(name)
          || name.equals(Program.RESULT)
          || StageParser.RESERVED.contains(name)
          || parameters.declares(name)) {
        throw parameters
            .placeOf(word)
            .error(Text.quote(name) + " names a word of the block and something else too");
      }
      words.add(name);
      if (words.size() > MOST_WORDS) {
        throw word.error("a block may have at most " + MOST_WORDS + " words");
      }
    }
    return List.copyOf(words);
  }

  private TailMode tailMode() {
    Text text = document.value(Keys.TAIL_MODE, TailMode.PARTIAL.keyword());
    for (TailMode mode : TailMode.values()) {
      if (mode.keyword().equalsIgnoreCase(text.value())) {
        return mode;
      }
    }
    throw text.error("tail_mode must be partial, always or last, not " + Text.quote(text.value()));
  }

  private int count(String key, int fallback, int most) {
    Text text = document.value(key, Integer.toString(fallback));
    long value = text.parse(number -> Numbers.parse(number, 64));
    if (value < 1 || value > most) {
      throw text.error(key + " must be from 1 to " + most + ", not " + text.value());
    }
    return (int) value;
  }
}
