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
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.source.FileKeys;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.StageNames;
import dev.murmurlab.variants.internal.source.VariantFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a document in which every key has one value into a program. */
public final class ProgramParser {
  private static final int MOST_WORDS = 32;
  static final int LONGEST_STRIDE = 256;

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
    List<String> outputs = outputs();
    List<String> words = words(outputs);
    int wordBytes = wordWidth() / Byte.SIZE;
    int stride = count(FileKeys.STRIDE, words.size() * wordBytes, 1, LONGEST_STRIDE);
    BlockLayout layout = new BlockLayout(width, words, wordBytes, stride, tailMode());
    if (!layout.hasBlockLoop() && stride != layout.blockBytes()) {
      throw document.required(FileKeys.STRIDE).error("a whole tail has no blocks, so no stride");
    }
    int seedWidth = count(FileKeys.SEED_WIDTH, width, 0, Long.SIZE);

    Map<String, Expression> state = new HashMap<>();
    state.put(Program.SEED, lowBits(Program.SEED, seedWidth));
    if (seedWidth > width) {
      offer(state, "seed_high", lowBits(Program.SEED_HIGH, seedWidth - width));
    }
    declare(state, Program.LENGTH);

    SourceText startText = document.required(FileKeys.stage("start"));
    Stage start = stage(startText, state, null);
    for (Assignment assignment : start.assignments()) {
      if (words.contains(assignment.target())) {
        throw assignment
            .source()
            .error(
                SourceText.quote(assignment.target())
                    + " is a word of the block, so start cannot set it");
      }
    }
    Set<String> set = start.alwaysSet();
    set.forEach(name -> declare(state, name));
    for (String output : outputs) {
      if (!set.contains(output)) {
        throw startText.error(
            "start must set '%s', which is %sthe hash after finish"
                .formatted(output, outputs.size() == 1 ? "" : "part of "));
      }
    }

    Map<String, Expression> withWords = new HashMap<>(state);
    words.forEach(word -> declare(withWords, word));
    Stage block = stage(text("block", "", layout.hasBlockLoop()), withWords, null);
    declare(withWords, Program.REST);
    offer(withWords, "at", Program.CURSOR);
    Stage tail =
        stage(text("tail", StageNames.RUN_BLOCK, !layout.hasBlockLoop()), withWords, block);
    Stage finish = stage(text("finish", "", false), state, null);
    return new Program(layout, seedWidth, outputs, start, block, tail, finish);
  }

  private SourceText text(String stage, String fallback, boolean required) {
    String key = FileKeys.stage(stage);
    return required ? document.required(key) : document.value(key, fallback);
  }

  private Expression lowBits(String input, int bits) {
    Variable whole = new Variable(input);
    return bits >= arithmetic.width()
        ? whole
        : arithmetic.combine(Operator.AND, whole, new Constant((1L << bits) - 1));
  }

  /** Gives a name its built-in meaning, unless the file has one of its own for it. */
  private void offer(Map<String, Expression> scope, String name, Expression meaning) {
    if (!parameters.declares(name)) {
      scope.putIfAbsent(name, meaning);
    }
  }

  private static void declare(Map<String, Expression> scope, String name) {
    scope.put(name, new Variable(name));
  }

  private Stage stage(SourceText text, Map<String, Expression> scope, @Nullable Stage block) {
    return new StageParser(text, arithmetic, parameters, scope, block).parse();
  }

  private List<String> outputs() {
    List<SourceText> names = names(FileKeys.OUTPUT, "h");
    List<String> outputs = names.stream().map(SourceText::value).distinct().toList();
    int bits = names.size() * arithmetic.width();
    if (outputs.size() < names.size() || !Set.of(32, 64, 128).contains(bits)) {
      throw names
          .get(0)
          .error(
              "output must list different variables that have 32, 64 or 128 bits in all, not "
                  + SourceText.quote(
                      names.stream().map(SourceText::value).collect(Collectors.joining(", "))));
    }
    return outputs;
  }

  private List<String> words(List<String> outputs) {
    List<String> words = new ArrayList<>();
    for (SourceText word : names(FileKeys.WORDS, "k")) {
      String name = word.value();
      if (words.contains(name)
          || outputs.contains(name)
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

  private List<SourceText> names(String key, String fallback) {
    List<SourceText> names = document.values(key, fallback);
    for (SourceText name : names) {
      if (!StageNames.isName(name.value())) {
        throw name.error(
            key
                + " lists names, as in [\"a\", \"b\"], and "
                + SourceText.quote(name.value())
                + " is not one");
      }
    }
    return names;
  }

  private int wordWidth() {
    int bits = count(FileKeys.WORD_WIDTH, arithmetic.width(), Byte.SIZE, arithmetic.width());
    if (Integer.bitCount(bits) != 1) {
      throw document
          .required(FileKeys.WORD_WIDTH)
          .error("word_width must be 8, 16, 32 or 64, not " + bits);
    }
    return bits;
  }

  private TailMode tailMode() {
    SourceText text = document.value(FileKeys.TAIL_MODE, TailMode.PARTIAL.keyword());
    for (TailMode mode : TailMode.values()) {
      if (mode.keyword().equalsIgnoreCase(text.value())) {
        return mode;
      }
    }
    throw text.error(
        "tail_mode must be partial, always, last or whole, not " + SourceText.quote(text.value()));
  }

  private int count(String key, int fallback, int least, int most) {
    SourceText text = document.value(key, Integer.toString(fallback));
    long value = text.parse(number -> Literals.parse(number, 64));
    if (value < least || value > most) {
      throw text.error(key + " must be from " + least + " to " + most + ", not " + text.value());
    }
    return (int) value;
  }
}
