package dev.murmurlab.workbench.internal.foreign.c;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shared library made from a user's C file. It exports only an entry of ours that calls the
 * user's function, which may so be static, inline or a macro. C cannot ask for a function's types,
 * so they are learnt from which calls compile.
 *
 * @param base64 the library's bytes
 * @param width the bits of the result
 * @param seedBits the bits of the seed's type, or 0 if there is no seed
 * @param writes whether the result comes through a pointer
 */
record CompiledHash(String base64, int width, int seedBits, boolean writes)
    implements Serializable {
  static final String ENTRY = "murmurlab_entry";

  private static final String ENTRY_TEXT =
      """
      #include <stddef.h>
      #include <stdint.h>
      #pragma GCC diagnostic error "-Wimplicit-function-declaration"
      #pragma GCC diagnostic error "-Wint-conversion"
      %s
      __attribute__((visibility("default")))
      uint64_t murmurlab_entry(void *key_, size_t length_, uint64_t seed_, void *out_) {
        (void)seed_;
        (void)out_;
        %s
      }
      """;

  private static final String NO_NARROWING =
      """
      #pragma GCC diagnostic error "-Wconversion"
      #pragma GCC diagnostic ignored "-Wsign-conversion"
      """;

  /** One way to call the function. */
  private record CallForm(String symbol, int width, boolean seeded, boolean writes) {
    String call(String length, String seed, String out) {
      return "%s(key_, %s%s%s)"
          .formatted(symbol, length, seeded ? ", " + seed : "", writes ? ", " + out : "");
    }

    String entry() {
      String call = call("length_", "seed_", width > Long.SIZE ? "out_" : "(void *)words_");
      String body =
          !writes
              ? "_Static_assert(8 * sizeof(%1$s) >= %2$d, \"%3$s returns fewer than %2$d bits\"); return %1$s;"
                  .formatted(call, width, symbol)
              : width > Long.SIZE
                  ? call + "; return 0;"
                  // A wider hash than was asked for has room too.
                  : "uint64_t words_[16] = {0}; " + call + "; return words_[0];";
      return ENTRY_TEXT.formatted("", body);
    }

    /** Compiles unless a seed of so many bits would be cut. */
    String seedProbe(int bits) {
      String call = call("(uint8_t)length_", "(uint%d_t)seed_".formatted(bits), "out_");
      return ENTRY_TEXT.formatted(NO_NARROWING, "(void)(" + call + "); return 0;");
    }
  }

  /** Compiles the first form that fits. Without a width, that is the result's, or else 64. */
  static CompiledHash of(Path source, String symbol, @Nullable Integer width) throws IOException {
    if (!Files.isRegularFile(source)) {
      throw new NoSuchFileException(source.toString());
    }
    int bits = Objects.requireNonNullElse(width, Long.SIZE);
    try (CCompiler compiler = CCompiler.after(source)) {
      String firstErrors = null;
      for (CallForm form : forms(symbol, bits, width == null)) {
        String errors = compiler.link(form.entry());
        if (errors.isEmpty()) {
          return new CompiledHash(
              compiler.library(), form.width(), seedBits(form, compiler), form.writes());
        }
        if (firstErrors == null) {
          String own = compiler.check("extern int murmurlab_unused;");
          if (!own.isEmpty()) {
            throw new InputException(source + " does not compile: " + firstError(own));
          }
        }
        // A wrong number of arguments says less than whatever is wrong with the right number.
        if (firstErrors == null
            || firstError(firstErrors).matches(".*too (many|few) arg.*|.*macro.* arguments.*")) {
          firstErrors = errors;
        }
      }
      String first = firstError(Objects.requireNonNull(firstErrors));
      throw new InputException(
          compiler.isAboutOurs(first)
              ? "%s: %s; %s"
                  .formatted(
                      source,
                      first
                          .replaceFirst(".*?error: (static assertion failed: )?", "")
                          .replaceFirst(" \\[-W.*", ""),
                      NativeProbe.forms(symbol))
              : source + " does not compile: " + first);
    } catch (IOException e) {
      throw new MachineException(
          "compile %s with %s, which CC can replace".formatted(source, CCompiler.name()), e);
    }
  }

  private static List<CallForm> forms(String symbol, int bits, boolean orNarrower) {
    List<CallForm> forms = new ArrayList<>();
    for (boolean seeded : List.of(true, false)) {
      if (bits <= Long.SIZE) {
        forms.add(new CallForm(symbol, bits, seeded, false));
      }
      if (orNarrower) {
        forms.add(new CallForm(symbol, Integer.SIZE, seeded, false));
      }
      forms.add(new CallForm(symbol, bits, seeded, true));
    }
    return forms;
  }

  private static int seedBits(CallForm form, CCompiler compiler) throws IOException {
    if (!form.seeded()) {
      return 0;
    }
    for (int bits = Long.SIZE; bits >= Byte.SIZE; bits /= 2) {
      if (compiler.check(form.seedProbe(bits)).isEmpty()) {
        return bits;
      }
    }
    // A macro may narrow something else, and has no types of its own.
    return Long.SIZE;
  }

  private static String firstError(String said) {
    return said.lines()
        .filter(line -> line.contains("error:") || line.contains("undefined reference"))
        .findFirst()
        .orElse(said);
  }
}
