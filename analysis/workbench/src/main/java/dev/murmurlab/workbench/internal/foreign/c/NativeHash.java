package dev.murmurlab.workbench.internal.foreign.c;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.foreign.ForeignHash;
import dev.murmurlab.workbench.internal.foreign.HashShape;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A C function, named as {@code native:LIBRARY#SYMBOL} or {@code FILE.c#SYMBOL}.
 *
 * @param library the library's path or name, or the C file that it was compiled from
 * @param compiled the compiled library in Base64, which so reaches any executor; null if not ours
 * @param width 32, 64 or 128
 */
public record NativeHash(String library, String symbol, @Nullable String compiled, int width)
    implements ForeignHash {
  private static final String PREFIX = "native:";
  private static final Pattern FORM = Pattern.compile("(.+)#([A-Za-z_$][\\w$]*)");

  /**
   * The flag of {@code dlopen} that finds a missing symbol now, and not in the middle of a call.
   */
  private static final int RTLD_NOW = 2;

  /** Whether an argument is meant as a native hash, even if it is not well formed. */
  public static boolean isNamedBy(String argument) {
    return argument.startsWith(PREFIX) || argument.matches("(?s).*\\.[ch](#[^/]*)?");
  }

  /** Reads a name, and compiles its file if it has one. */
  public static NativeHash named(String argument, int width) throws IOException {
    boolean isLibrary = argument.startsWith(PREFIX);
    Matcher form = FORM.matcher(argument.substring(isLibrary ? PREFIX.length() : 0));
    if (!form.matches()) {
      throw new IllegalArgumentException(
          MessageText.quote(argument)
              + " does not have the form "
              + (isLibrary ? "native:LIBRARY#SYMBOL" : "FILE.c#SYMBOL"));
    }
    String compiled =
        isLibrary
            ? null
            : Base64.getEncoder()
                .encodeToString(CCompiler.library(Path.of(form.group(1)), form.group(2), width));
    return new NativeHash(form.group(1), form.group(2), compiled, width);
  }

  /** A library may run code as it is loaded. */
  @Override
  public boolean shapeRunsCode() {
    return true;
  }

  @Override
  public HashShape shape() {
    open();
    return new HashShape(
        "The C function %s in %s. Its time includes the call from Java.".formatted(symbol, library),
        width,
        Long.SIZE,
        false,
        true,
        null);
  }

  @Override
  public Hash64 load() {
    return NativeCalls.bind(open(), width);
  }

  private NativeLibrary open() {
    requireBinding();
    String entry = compiled == null ? symbol : CCompiler.ENTRY;
    NativeLibrary opened;
    try {
      opened = compiled == null ? open(pathOrName(), entry) : openCompiled(compiled, entry);
    } catch (UnsatisfiedLinkError e) {
      // JNA lists every place that it tried. The system's own reason comes right after its heading.
      String reason =
          String.valueOf(e.getMessage()).lines().limit(2).reduce((a, b) -> b).orElse("");
      throw new IllegalArgumentException(
          "cannot load " + library + ": " + reason.replaceFirst("^/\\S+: (undefined)", "$1"), e);
    }
    try {
      opened.getFunction(entry);
    } catch (UnsatisfiedLinkError e) {
      throw new IllegalArgumentException(
          library + " exports no function " + symbol + "; C++ must declare it extern \"C\"", e);
    }
    return opened;
  }

  private String pathOrName() {
    File file = new File(library);
    return file.isFile() || file.getParent() != null ? file.getAbsolutePath() : library;
  }

  private static NativeLibrary open(String name, String entry) {
    Map<String, Object> options = new HashMap<>();
    options.put(Library.OPTION_FUNCTION_MAPPER, (FunctionMapper) (library, method) -> entry);
    if (!Platform.isWindows()) {
      options.put(Library.OPTION_OPEN_FLAGS, RTLD_NOW);
    }
    return NativeLibrary.getInstance(name, options);
  }

  private static NativeLibrary openCompiled(String base64, String entry) {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path file = scratch.resolve(System.mapLibraryName("hash"));
      return open(Files.write(file, Base64.getDecoder().decode(base64)).toString(), entry);
    } catch (IOException e) {
      throw new MachineException("write the compiled hash to a temporary file", e);
    }
  }

  private static void requireBinding() {
    try {
      if (Native.POINTER_SIZE != Long.BYTES) {
        throw new MachineException("native hashes need a 64-bit JVM");
      }
    } catch (LinkageError e) {
      throw new MachineException("cannot call native code on this machine: " + e.getMessage());
    }
  }
}
