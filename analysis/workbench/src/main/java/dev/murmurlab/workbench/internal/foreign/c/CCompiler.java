package dev.murmurlab.workbench.internal.foreign.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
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

  private static final String ONE_WORD =
      """
      uint64_t murmurlab_entry(const void *key_, size_t length_, uint64_t seed_) {
        _Static_assert(8 * sizeof(%1$s(key_, length_, seed_)) >= %2$d, "%1$s returns fewer than %2$d bits");
        return %1$s(key_, length_, seed_);
      }
      """;

  private static final String TWO_WORDS =
      """
      void murmurlab_entry(const void *key_, size_t length_, uint64_t seed_, void *out_) {
        %1$s(key_, length_, seed_, out_);
      }
      """;

  private CCompiler() {}

  /** The bytes of the library. */
  static byte[] library(Path source, String symbol, int width) throws IOException {
    if (!Files.isRegularFile(source)) {
      throw new NoSuchFileException(source.toString());
    }
    List<String> compiler = wordsOf("CC", "cc");
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path entry = scratch.resolve("murmurlab-entry.c");
      Path library = scratch.resolve("library");
      Files.writeString(
          entry, HEAD + (width > Long.SIZE ? TWO_WORDS : ONE_WORD).formatted(symbol, width));
      List<String> command = new ArrayList<>(compiler);
      command.addAll(List.of("-O2", "-shared", "-fPIC", "-fvisibility=hidden"));
      command.addAll(List.of("-Werror=implicit-function-declaration", "-Werror=int-conversion"));
      command.addAll(List.of("-include", source.toAbsolutePath().toString(), entry.toString()));
      command.addAll(List.of("-o", library.toString(), "-lm"));
      command.addAll(wordsOf("CFLAGS", ""));
      Process process = start(command);
      String said = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalArgumentException(complaint(said, source, symbol, entry));
      }
      return Files.readAllBytes(library);
    } catch (IOException e) {
      throw new MachineException(
          "compile %s with %s, which CC can replace".formatted(source, compiler.get(0)), e);
    }
  }

  private static Process start(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The complaint is picked out by its English word.
    builder.environment().put("LC_ALL", "C");
    Process process = builder.start();
    process.getOutputStream().close();
    return process;
  }

  private static String complaint(String said, Path source, String symbol, Path entry) {
    String first = said.lines().filter(line -> line.contains("error:")).findFirst().orElse(said);
    if (!first.startsWith(entry.toString())) {
      return source + " does not compile: " + first;
    }
    return ("%s: %s; a hash is uint64_t %s(const void *key, size_t length, uint64_t seed), or"
            + " another form with --width 32 or 128")
        .formatted(
            source,
            first
                .replaceFirst(".*?error: (static assertion failed: )?", "")
                .replaceFirst(" \\[-W.*", ""),
            symbol);
  }

  private static List<String> wordsOf(String variable, String otherwise) {
    String value = System.getenv().getOrDefault(variable, "");
    return Splitter.onPattern("\\s+")
        .omitEmptyStrings()
        .splitToList(value.isBlank() ? otherwise : value);
  }
}
