package dev.murmurlab.workbench.internal.foreign.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the system's C compiler on text of ours, which may follow a user's file. */
final class CCompiler implements AutoCloseable {
  private final ScratchFolder scratch = new ScratchFolder();
  private final Path ours = scratch.resolve("murmurlab-entry.c");
  private final Path output = scratch.resolve("output");
  private final List<String> usersOptions = new ArrayList<>();

  private CCompiler() throws IOException {}

  /** A compiler that reads the user's file first, under the user's {@code CFLAGS}. */
  static CCompiler after(Path source) throws IOException {
    CCompiler compiler = new CCompiler();
    compiler.usersOptions.addAll(List.of("-include", source.toAbsolutePath().toString(), "-lm"));
    // Types are learnt from warnings, which -w would silence.
    wordsOf("CFLAGS", "").stream()
        .filter(word -> !word.equals("-w"))
        .forEach(compiler.usersOptions::add);
    return compiler;
  }

  /** The library of bridge.c in Base64, or null where no compiler makes it. */
  static @Nullable String bridge() {
    try (CCompiler compiler = new CCompiler()) {
      String code = Resources.toString(Resources.getResource(CCompiler.class, "bridge.c"), UTF_8);
      return compiler.link(code).isEmpty() ? compiler.library() : null;
    } catch (IOException noCompiler) {
      return null;
    }
  }

  /** The compiler's name. */
  static String name() {
    return wordsOf("CC", "cc").get(0);
  }

  /** What is wrong with the code, or nothing. */
  String check(String code) throws IOException {
    return run(code, "-fsyntax-only");
  }

  /** Makes a shared library, and returns what went wrong, or nothing. */
  String link(String code) throws IOException {
    return run(code, "-O2", "-shared", "-fPIC", "-fvisibility=hidden", "-o", output.toString());
  }

  /** What {@link #link} made, in Base64, which so reaches any executor. */
  String library() throws IOException {
    return Base64.getEncoder().encodeToString(Files.readAllBytes(output));
  }

  /** The user's file with its headers and macros expanded, or nothing. */
  String expanded() throws IOException {
    return run("", "-E", "-P", "-o", output.toString()).isEmpty()
        ? new String(Files.readAllBytes(output), UTF_8)
        : "";
  }

  /** Whether a line of the compiler's is about our text, and not the user's file. */
  boolean isAboutOurs(String complaint) {
    return complaint.startsWith(ours.toString());
  }

  @Override
  public void close() {
    scratch.close();
  }

  private String run(String code, String... options) throws IOException {
    List<String> command = new ArrayList<>(wordsOf("CC", "cc"));
    command.addAll(List.of(options));
    command.add(Files.writeString(ours, code).toString());
    command.addAll(usersOptions);
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The complaint is picked out by its English word.
    builder.environment().put("LC_ALL", "C");
    Process process = builder.start();
    process.getOutputStream().close();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    return status == 0 ? "" : said.isBlank() ? "the compiler exited with status " + status : said;
  }

  private static List<String> wordsOf(String variable, String otherwise) {
    String value = System.getenv().getOrDefault(variable, "");
    return Splitter.onPattern("\\s+")
        .omitEmptyStrings()
        .splitToList(value.isBlank() ? otherwise : value);
  }
}
