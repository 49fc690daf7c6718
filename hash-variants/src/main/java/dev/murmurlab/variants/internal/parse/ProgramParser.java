package dev.murmurlab.variants.internal.parse;

import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.BlockLayout.TailMode;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.source.FileKeys;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.Setting;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.StageNames;
import dev.murmurlab.variants.internal.source.VariantFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a document in which every key has one value into a program. */
public final class ProgramParser {
  private static final int MOST_WORDS = 8;
  private static final int LONGEST_STRIDE = 256;

  private final VariantFile document;
  private final Arithmetic arithmetic;
  private final Parameters parameters;

  /** A program, with the value of each parameter and mixer that its stages name. */
  public record Resolved(Program program, Map<String, String> parameters) {}

  private ProgramParser(VariantFile document) {
    this.document = document;
    this.arithmetic = new Arithmetic(document.width());
    Map<String, SourceText> declared = new LinkedHashMap<>();
    document
        .settings()
        .forEach(
            (key, setting) -> {
              if (FileKeys.isParam(key)) {
                declared.put(FileKeys.withoutTable(key), setting.single());
              }
            });
    this.parameters = new Parameters(arithmetic.width(), declared);
  }

  public static Resolved resolve(VariantFile document) {
    ProgramParser resolver = new ProgramParser(document);
    return new Resolved(resolver.program(), resolver.parameters.used());
  }

  private Program program() {
    int width = arithmetic.width();
    List<String> words = words();
    int stride = count(FileKeys.STRIDE, words.size() * width / 8, LONGEST_STRIDE);
    BlockLayout layout = new BlockLayout(width, words, stride, tailMode());
    int seedWidth = count(FileKeys.SEED_WIDTH, width, width);

    Map<String, Expression> state = new HashMap<>();
    Expression seed = new Variable(Program.SEED);
    if (seedWidth < width) {
      seed = arithmetic.combine(Operator.AND, seed, new Constant(-1L >>> -seedWidth));
    }
    state.put(Program.SEED, seed);
    declare(state, Program.LENGTH);

    SourceText startText = document.required(FileKeys.stage("start"));
    Stage start = stage(startText, state, null);
    for (Stage.Assignment assignment : start.assignments()) {
      if (words.contains(assignment.target())) {
        throw assignment
            .source()
            .error(
                SourceText.quote(assignment.target())
                    + " is a word of the block, so start cannot set it");
      }
      declare(state, assignment.target());
    }
    if (!state.containsKey(Program.RESULT)) {
      throw startText.error("start must set 'h', which is the hash after finish");
    }

    Map<String, Expression> withWords = new HashMap<>(state);
    words.forEach(word -> declare(withWords, word));
    Stage block = stage(document.required(FileKeys.stage("block")), withWords, null);
    declare(withWords, Program.REST);
    Stage tail =
        stage(document.value(FileKeys.stage("tail"), StageNames.RUN_BLOCK), withWords, block);
    Stage finish = stage(document.value(FileKeys.stage("finish"), ""), state, null);
    return new Program(layout, seedWidth, start, block, tail, finish);
  }

  private static void declare(Map<String, Expression> scope, String name) {
    scope.put(name, new Variable(name));
  }

  private Stage stage(SourceText text, Map<String, Expression> scope, @Nullable Stage block) {
    return new StageParser(text, arithmetic, parameters, scope, block).parse();
  }

  private List<String> words() {
    Setting setting = document.settings().get(FileKeys.WORDS);
    List<String> words = new ArrayList<>();
    for (SourceText word :
        setting == null ? List.of(document.value(FileKeys.WORDS, "k")) : setting.values()) {
      String name = word.value();
      if (!StageNames.isName(name)) {
        throw word.error(
            "words lists names, as in [\"a\", \"b\"], and "
                + SourceText.quote(name)
                + " is not one");
      }
      if (words.contains(name)
          || name.equals(Program.RESULT)
          || StageNames.RESERVED.contains(name)
          || parameters.declares(name)) {
        throw parameters
            .placeOf(word)
            .error(SourceText.quote(name) + " names a word of the block and something else too");
      }
      words.add(name);
      if (words.size() > MOST_WORDS) {
        throw word.error("a block may have at most " + MOST_WORDS + " words");
      }
    }
    return List.copyOf(words);
  }

  private TailMode tailMode() {
    SourceText text = document.value(FileKeys.TAIL_MODE, TailMode.PARTIAL.keyword());
    for (TailMode mode : TailMode.values()) {
      if (mode.keyword().equalsIgnoreCase(text.value())) {
        return mode;
      }
    }
    throw text.error(
        "tail_mode must be partial, always or last, not " + SourceText.quote(text.value()));
  }

  private int count(String key, int fallback, int most) {
    SourceText text = document.value(key, Integer.toString(fallback));
    long value = text.parse(number -> Literals.parse(number, 64));
    if (value < 1 || value > most) {
      throw text.error(key + " must be from 1 to " + most + ", not " + text.value());
    }
    return (int) value;
  }
}
