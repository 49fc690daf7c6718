package dev.murmurlab.variants.internal.emit;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.source.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes a program as one C99 function, which gives the same results on any byte order. */
public final class CEmitter extends SourceWriter {
  /** A helper comes before those that it calls. Capitals stand for what depends on the width. */
  private static final ImmutableMap<String, String> HELPERS =
      ImmutableMap.of(
          "PREFIX_load_tail",
          """
          // The word at byte `from` of a tail of `rest` bytes, padded with zeros.
          static inline WORD PREFIX_load_tail(const uint8_t *tail, size_t rest, size_t from) {
            if (rest <= from) return 0;
            const uint8_t *at = tail + from;
            size_t count = rest - from < sizeof(WORD) ? rest - from : sizeof(WORD);
            if (count >= 4) {
              return PREFIX_load32(at) | (WORD)PREFIX_load32(at + count - 4) << (8 * count - 32);
            }
            return at[0] | (WORD)at[count / 2] << (8 * (count / 2))
                | (WORD)at[count - 1] << (8 * count - 8);
          }
          """,
          "PREFIX_load64",
          """
          static inline uint64_t PREFIX_load64(const uint8_t *at) {
            return PREFIX_load32(at) | (uint64_t)PREFIX_load32(at + 4) << 32;
          }
          """,
          "PREFIX_load32",
          """
          static inline uint32_t PREFIX_load32(const uint8_t *at) {
            return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
          }
          """,
          "PREFIX_rotl",
          """
          static inline WORD PREFIX_rotl(WORD x, WORD count) {
            return x << count | x >> (-count & (BITS - 1));
          }
          """,
          "PREFIX_bswap",
          """
          static inline WORD PREFIX_bswap(WORD x) {
            return __builtin_bswapBITS(x);
          }
          """,
          "PREFIX_fold",
          """
          static inline WORD PREFIX_fold(WORD x, WORD y) {
            return PREFIX_mulhi(x, y) ^ (x * y);
          }
          """,
          "PREFIX_sfold",
          """
          static inline WORD PREFIX_sfold(WORD x, WORD y) {
            return (WORD)((SIGNED_DOUBLE)(intBITS_t)x * (intBITS_t)y >> BITS) ^ (x * y);
          }
          """,
          "PREFIX_mulhi",
          """
          static inline WORD PREFIX_mulhi(WORD x, WORD y) {
            return (WORD)((DOUBLE)x * y >> BITS);
          }
          """);

  private final Program program;
  private final BlockLayout layout;
  private final String function;

  private CEmitter(Program program, String function) {
    super(0);
    this.program = program;
    this.layout = program.layout();
    this.function = function;
  }

  public static String emit(Program program, String header, String variantName) {
    String stem = variantName.replaceAll("[^A-Za-z0-9]+", "_");
    CEmitter emitter =
        new CEmitter(program, (stem.matches("[A-Za-z].*") ? "" : "variant_") + stem + "_hash");
    emitter.function();
    return header
        + "\n#include <stddef.h>\n#include <stdint.h>\n\n"
        + emitter.helpers()
        + emitter.text();
  }

  private String helpers() {
    boolean wide = layout.width() == 64;
    StringBuilder text = new StringBuilder();
    String code = text().replace(function + "_", "PREFIX_");
    for (String helper : Lists.reverse(helpersCalledBy(code, HELPERS))) {
      text.append(
          helper
              .replace("SIGNED_DOUBLE", wide ? "__int128_t" : "int64_t")
              .replace("DOUBLE", wide ? "__uint128_t" : "uint64_t")
              .replace("WORD", type())
              .replace("BITS", Integer.toString(layout.width()))
              .replace("PREFIX", function));
      text.append('\n');
    }
    return text.toString();
  }

  private void function() {
    Set<String> between = program.neededBetweenBlocks();
    open(type() + " " + function + "(const void *key, size_t length, uint64_t seed)");
    line("const uint8_t *at = (const uint8_t *)key;");
    line("size_t rest = length;");
    if (!program.start().inputsFor(between).contains(Program.SEED)) {
      line("(void)seed;");
    }
    stage(program.start(), between);
    open(
        "for (; rest >= %s; at += %2$s, rest -= %2$s)"
            .formatted(layout.loopThreshold(), layout.stride()));
    readWords(program.block(), between, "_load" + layout.width() + "(at + %s)");
    close();

    List<String> conditions = new ArrayList<>();
    if (layout.shortestTail() > 0) {
      conditions.add("rest > 0");
    }
    if (layout.stride() > layout.blockBytes()) {
      conditions.add("rest <= " + layout.longestTail());
    }
    if (!conditions.isEmpty()) {
      open("if (" + String.join(" && ", conditions) + ")");
    }
    readWords(program.tail(), program.neededByFinish(), "_load_tail(at, rest, %s)");
    if (!conditions.isEmpty()) {
      close();
    }
    stage(program.finish(), Set.of(Program.RESULT));
    line("return " + Program.RESULT + ";");
    close();
  }

  private void readWords(Stage stage, Set<String> wanted, String load) {
    Set<String> read = stage.inputsFor(wanted);
    for (int i = 0; i < layout.words().size(); i++) {
      if (read.contains(layout.words().get(i))) {
        assign(
            layout.words().get(i),
            function + load.formatted(i * layout.wordBytes()).replace(" + 0", ""));
      }
    }
    stage(stage, wanted);
  }

  @Override
  public String type() {
    return "uint" + layout.width() + "_t";
  }

  @Override
  public String literal(long value) {
    return "UINT" + layout.width() + "_C(" + Literals.format(value) + ")";
  }

  @Override
  public String input(String name) {
    boolean isWordAlready = name.equals(Program.SEED) && layout.width() == 64;
    return (isWordAlready ? "" : "(" + type() + ")")
        + (name.equals(Program.LENGTH) ? "length" : name);
  }

  @Override
  public Optional<String> infix(Operator operator) {
    return operator.isFunction() ? Optional.empty() : Optional.of(operator.symbol);
  }

  @Override
  public String call(Operation operation) {
    Operator operator = operation.operator();
    String right = operator.isShift() ? right(operation) : expression(operation.right());
    return "%s_%s(%s%s)"
        .formatted(
            function,
            operator.symbol,
            expression(operation.left()),
            operator == Operator.BYTE_SWAP ? "" : ", " + right);
  }

  @Override
  public String variableCount(Expression count) {
    return "(" + operand(count) + " & " + (layout.width() - 1) + ")";
  }
}
