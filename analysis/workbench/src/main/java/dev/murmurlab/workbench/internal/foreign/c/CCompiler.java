package dev.murmurlab.workbench.internal.foreign.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * Makes a shared library from a C file, with the system's compiler. The library exports only an
 * entry of ours that calls the user's function. So that function may be static, inline or a macro,
 * and the compiler checks its shape and converts its arguments.
 */
final class CCompiler {
  static final String ENTRY = "murmurlab_entry";

  private static final String HEAD =
      """
      #include <stddef.h>
      #include <stdint.h>
      __attribute__((visibility("default")))
      """;

  private static final String RETURNING =
      """
      uint64_t murmurlab_entry(const void *key_, size_t length_, uint64_t seed_) {
        _Static_assert(8 * sizeof(%1$s(%3$s)) >= %2$d, "%1$s returns fewer than %2$d bits");
        return %1$s(%3$s);
      }
      """;

  private static final String FILLING_ONE_WORD =
      """
      uint64_t murmurlab_entry(const void *key_, size_t length_, uint64_t seed_) {
        uint64_t out_[2] = {0, 0};
        %1$s(%3$s, (void *)out_);
        return out_[0];
      }
      """;

  private static final String FILLING_TWO_WORDS =
      """
      void murmurlab_entry(const void *key_, size_t length_, uint64_t seed_, void *out_) {
        %1$s(%3$s, out_);
      }
      """;

  private static final String SEEDED = "key_, length_, seed_";
  private static final String SEEDLESS = "key_, length_";

  /**
   * A library's bytes in Base64, which so reaches any executor, and whether its hash has a seed.
   */
  record Compiled(String base64, boolean seeded) implements Serializable {}

  private CCompiler() {}

  /**
   * Compiles a call of the usual form, or of another if the function has more or fewer parameters.
   */
  static Compiled library(Path source, String symbol, int width) throws IOException {
    if (!Files.isRegularFile(source)) {
      throw new NoSuchFileException(source.toString());
    }
    List<String> compiler = wordsOf("CC", "cc");
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path entry = scratch.resolve("murmurlab-entry.c");
      Path library = scratch.resolve("library");
      List<String> command = new ArrayList<>(compiler);
      command.addAll(List.of("-O2", "-shared", "-fPIC", "-fvisibility=hidden"));
      command.addAll(List.of("-Werror=implicit-function-declaration", "-Werror=int-conversion"));
      command.addAll(List.of("-include", source.toAbsolutePath().toString(), entry.toString()));
      command.addAll(List.of("-o", library.toString(), "-lm"));
      command.addAll(wordsOf("CFLAGS", ""));
      boolean wide = width > Long.SIZE;
      String form = wide ? FILLING_TWO_WORDS : RETURNING;
      Files.writeString(entry, HEAD + form.formatted(symbol, width, SEEDED));
      String errors = errorsOf(command);
      boolean seedless = errors.contains("too many arguments") && !wide;
      if (seedless || (errors.contains("too few arguments") && !wide)) {
        String other = seedless ? RETURNING : FILLING_ONE_WORD;
        Files.writeString(
            entry, HEAD + other.formatted(symbol, width, seedless ? SEEDLESS : SEEDED));
        errors = errorsOf(command);
      }
      if (!errors.isEmpty()) {
        throw new IllegalArgumentException(complaint(errors, source, symbol, width, entry));
      }
      return new Compiled(
          Base64.getEncoder().encodeToString(Files.readAllBytes(library)), !seedless);
    } catch (IOException e) {
      throw new MachineException(
          "compile %s with %s, which CC can replace".formatted(source, compiler.get(0)), e);
    }
  }

  /** What a compilation said if it failed, and otherwise nothing. */
  private static String errorsOf(List<String> command) throws IOException {
    Process process = start(command);
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    return status == 0 ? "" : said.isBlank() ? "the compiler exited with status " + status : said;
  }

  private static Process start(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The complaint is picked out by its English word.
    builder.environment().put("LC_ALL", "C");
    Process process = builder.start();
    process.getOutputStream().close();
    return process;
  }

  private static String complaint(String said, Path source, String symbol, int width, Path entry) {
    String first = said.lines().filter(line -> line.contains("error:")).findFirst().orElse(said);
    if (!first.startsWith(entry.toString())) {
      return source + " does not compile: " + first;
    }
    String form =
        width > Long.SIZE
            ? "void %s(const void *key, size_t length, uint64_t seed, void *out)".formatted(symbol)
            : "uint%2$d_t %1$s(const void *key, size_t length, uint%2$d_t seed)"
                .formatted(symbol, width);
    return "%s: %s; a hash of %d bits is %s, and --width 32, 64 or 128 sets the bits"
        .formatted(
            source,
            first
                .replaceFirst(".*?error: (static assertion failed: )?", "")
                .replaceFirst(" \\[-W.*", ""),
            width,
            form);
  }

  private static List<String> wordsOf(String variable, String otherwise) {
    String value = System.getenv().getOrDefault(variable, "");
    return Splitter.onPattern("\\s+")
        .omitEmptyStrings()
        .splitToList(value.isBlank() ? otherwise : value);
  }
}
