package dev.murmurlab.workbench.internal.foreign.c;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import dev.murmurlab.filter.Hash128;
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
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A C function, named as {@code native:LIBRARY#SYMBOL} or {@code FILE.c#SYMBOL}.
 *
 * @param library the library's path or name, or the C file that it was compiled from
 * @param compiled the library that we compiled; null for the user's own
 * @param width 32, 64 or 128
 */
public record NativeHash(
    String library, String symbol, CCompiler.@Nullable Compiled compiled, int width)
    implements ForeignHash {
  private static final String PREFIX = "native:";
  private static final Pattern FORM = Pattern.compile("(.+)#([A-Za-z_$][\\w$]*)");

  /**
   * The flag of {@code dlopen} that finds a missing symbol now, and not in the middle of a call.
   */
  private static final int RTLD_NOW = 2;

  private static final int PROBES = 16;

  /** Whether an argument is meant as a native hash, even if it is not well formed. */
  public static boolean isNamedBy(String argument) {
    return argument.startsWith(PREFIX) || argument.matches("(?s).*\\.([ch]|cc|[ch]pp)(#[^/]*)?");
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
    if (!isLibrary && !form.group(1).matches("(?s).*\\.[ch]")) {
      throw new IllegalArgumentException(
          form.group(1)
              + " is C++, and only C is compiled; build a library and name native:LIBRARY#SYMBOL");
    }
    CCompiler.Compiled compiled =
        isLibrary ? null : CCompiler.library(Path.of(form.group(1)), form.group(2), width);
    return new NativeHash(form.group(1), form.group(2), compiled, width);
  }

  /** A library may run code as it is loaded. */
  @Override
  public boolean shapeRunsCode() {
    return true;
  }

  @Override
  public HashShape shape() {
    Hash64 hash = load();
    return new HashShape(
        "The C function %s in %s. Its time includes the call from Java.".formatted(symbol, library),
        width,
        compiled == null || compiled.seeded() ? Long.SIZE : 0,
        false,
        true,
        doubt(hash));
  }

  /** A library states no types, so a wrong width shows only in bits that are never set. */
  private @Nullable String doubt(Hash64 hash) {
    Random random = new Random(1);
    byte[] key = new byte[2 * Long.BYTES];
    long[] words = new long[2];
    for (int i = 0; i < PROBES; i++) {
      random.nextBytes(key);
      if (hash instanceof Hash128 wide) {
        wide.hash(key, 0, key.length, 0, words);
      } else {
        words[0] = hash.hash(key, 0, key.length, 0);
      }
      if (width == Integer.SIZE
          || (width > Long.SIZE ? words[1] : words[0] >>> Integer.SIZE) != 0) {
        return null;
      }
    }
    return "the upper %d of the %d bits of %s seem always to be 0; check its form and --width"
        .formatted(width / 2, width, symbol);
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
      opened =
          compiled == null ? open(pathOrName(), entry) : openCompiled(compiled.base64(), entry);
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
