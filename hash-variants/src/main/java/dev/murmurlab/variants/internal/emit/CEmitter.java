package dev.murmurlab.variants.internal.emit;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.murmurlab.variants.internal.program.ByteSpan;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Specializer;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.source.Literals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes a program as one C99 function, for any compiler, byte order and size of pointer. */
public final class CEmitter extends SourceWriter {
  /** A helper comes before those that it calls. Capitals stand for what depends on the width. */
  private static final ImmutableMap<String, String> HELPERS =
      ImmutableMap.of(
          "PREFIX_load_padded",
          """
          // The bytes from any offset, with zeros for those outside the key.
          static inline WORD PREFIX_load_padded(const uint8_t *key, size_t length, WORD from, size_t count) {
            if (from < length) {
              size_t left = length - (size_t)from;
              return PREFIX_load_short(key + from, left < count ? left : count);
            }
            WORD before = 0 - from;
            if (before >= count) return 0;
            count -= (size_t)before;
            return PREFIX_load_short(key, length < count ? length : count) << (8 * before);
          }
          """,
          "PREFIX_load_short",
          """
          // Up to a word of bytes, padded with zeros. Where the loads overlap they agree.
          static inline WORD PREFIX_load_short(const uint8_t *at, size_t count) {
            if (count >= 4) {
              return PREFIX_load32(at) | (WORD)PREFIX_load32(at + count - 4) << (8 * count - 32);
            }
            if (count == 0) return 0;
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
          "PREFIX_load16",
          """
          static inline uint32_t PREFIX_load16(const uint8_t *at) {
            return at[0] | (uint32_t)at[1] << 8;
          }
          """,
          "PREFIX_store",
          """
          static inline void PREFIX_store(uint8_t *at, WORD x) {
            for (int i = 0; i < BITS / 8; i++) at[i] = (uint8_t)(x >> (8 * i));
          }
          """,
          "PREFIX_rotl",
          """
          static inline WORD PREFIX_rotl(WORD x, WORD count) {
            return x << count | x >> ((0 - count) & (BITS - 1));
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
            return PREFIX_smulhi(x, y) ^ (x * y);
          }
          """);

  private static final ImmutableMap<String, String> WIDE =
      ImmutableMap.of(
          "PREFIX_bswap",
          """
          static inline uint64_t PREFIX_bswap(uint64_t x) {
            x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
            x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
            return x << 32 | x >> 32;
          }
          """,
          "PREFIX_smulhi",
          """
          static inline uint64_t PREFIX_smulhi(uint64_t x, uint64_t y) {
          #ifdef __SIZEOF_INT128__
            return (uint64_t)((__int128_t)(int64_t)x * (int64_t)y >> 64);
          #else
            return PREFIX_mulhi(x, y) - (x >> 63) * y - (y >> 63) * x;
          #endif
          }
          """,
          "PREFIX_mulhi",
          """
          static inline uint64_t PREFIX_mulhi(uint64_t x, uint64_t y) {
          #ifdef __SIZEOF_INT128__
            return (uint64_t)((__uint128_t)x * y >> 64);
          #else
            uint64_t x0 = (uint32_t)x, x1 = x >> 32, y0 = (uint32_t)y, y1 = y >> 32;
            uint64_t middle = x1 * y0 + (x0 * y0 >> 32);
            return x1 * y1 + (middle >> 32) + ((x0 * y1 + (uint32_t)middle) >> 32);
          #endif
          }
          """);

  private static final ImmutableMap<String, String> NARROW =
      ImmutableMap.of(
          "PREFIX_bswap",
          """
          static inline uint32_t PREFIX_bswap(uint32_t x) {
            return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
          }
          """,
          "PREFIX_smulhi",
          """
          static inline uint32_t PREFIX_smulhi(uint32_t x, uint32_t y) {
            return (uint32_t)((uint64_t)((int64_t)(int32_t)x * (int32_t)y) >> 32);
          }
          """,
          "PREFIX_mulhi",
          """
          static inline uint32_t PREFIX_mulhi(uint32_t x, uint32_t y) {
            return (uint32_t)((uint64_t)x * y >> 32);
          }
          """);

  private final Program program;
  private final String function;

  private CEmitter(Program program, String function) {
    super(0, program.width());
    this.program = program;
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
    Map<String, String> helpers = new LinkedHashMap<>(HELPERS);
    helpers.putAll(program.width() == 64 ? WIDE : NARROW);
    StringBuilder text = new StringBuilder();
    String code = text().replace(function + "_", "PREFIX_");
    for (String helper : Lists.reverse(helpersCalledBy(code, helpers))) {
      text.append(
          helper
              .replace("WORD", type())
              .replace("BITS", Integer.toString(program.width()))
              .replace("PREFIX", function));
      text.append('\n');
    }
    return text.toString();
  }

  private void function() {
    List<String> outputs = program.outputs();
    boolean returns = program.outputWidth() <= Long.SIZE;
    Stage code =
        Specializer.forLengths(program.whole(), arithmetic, ByteSpan.from(0)).prunedTo(outputs);
    open(
        "%s %s(const void *key, size_t length, uint64_t seed%s)"
            .formatted(
                returns ? "uint" + program.outputWidth() + "_t" : "void",
                function,
                returns ? "" : ", void *out"));
    Set<String> inputs = code.inputsFor(outputs);
    line(
        code.parts().anyMatch(Read.class::isInstance)
            ? "const uint8_t *bytes = (const uint8_t *)key;"
            : "(void)key, (void)length;");
    if (!inputs.contains(Program.SEED)) {
      line("(void)seed;");
    }
    stage(code);
    if (returns) {
      String high =
          outputs.size() == 1 ? "" : " | (uint64_t)" + identifier(outputs.get(1)) + " << 32";
      line("return " + identifier(outputs.get(0)) + high + ";");
    } else {
      for (int i = 0; i < outputs.size(); i++) {
        line(
            "%s_store((uint8_t *)out + %s, %s);"
                .formatted(function, i * program.width() / Byte.SIZE, identifier(outputs.get(i))));
      }
    }
    close();
  }

  @Override
  String read(Read read) {
    if (!read.isInside()) {
      return "%s_load_padded(bytes, length, %s, %s)"
          .formatted(function, expression(read.offset()), read.bytes());
    }
    // The offset is summed first, so that no pointer leaves the key on the way.
    String at = address("0", read).replaceFirst("^0 \\+ ", "");
    String cast = read.bytes() * Byte.SIZE < program.width() ? "(" + type() + ")" : "";
    return cast
        + (read.bytes() == 1
            ? "bytes[" + at + "]"
            : "%s_load%s(&bytes[%s])".formatted(function, read.bytes() * Byte.SIZE, at));
  }

  @Override
  String comparison(Operation comparison) {
    return operand(comparison.left())
        + " "
        + comparison.operator().symbol
        + " "
        + operand(comparison.right());
  }

  @Override
  String asCount(Expression word) {
    return "(size_t)" + operand(word);
  }

  @Override
  String countType() {
    return "size_t";
  }

  @Override
  String type() {
    return "uint" + program.width() + "_t";
  }

  @Override
  String literal(long value) {
    return "UINT" + program.width() + "_C(" + Literals.format(value) + ")";
  }

  @Override
  String input(String name) {
    if (name.equals(Program.SEED_HIGH)) {
      return "(uint32_t)(seed >> 32)";
    }
    boolean isWordAlready = name.equals(Program.SEED) && program.width() == 64;
    return (isWordAlready ? "" : "(" + type() + ")")
        + (name.equals(Program.LENGTH) ? "length" : name);
  }

  @Override
  Optional<String> infix(Operator operator) {
    return operator.isFunction() ? Optional.empty() : Optional.of(operator.symbol);
  }

  @Override
  String call(Operation operation) {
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
  String variableCount(Expression count) {
    return "(" + operand(count) + " & " + (program.width() - 1) + ")";
  }
}
