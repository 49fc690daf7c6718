package dev.murmurlab.workbench.internal.foreign.c;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.InputException;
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
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A C function, named as {@code native:LIBRARY#SYMBOL} or {@code FILE.c#SYMBOL}.
 *
 * @param library the library's path or name, or the C file that it was compiled from
 * @param compiled the library that we compiled; null for the user's own
 * @param bridge the library through which it is called, in Base64; null without a compiler
 * @param width 32, 64 or 128
 * @param seedStated whether the user has said how many bits its seed has
 */
public record NativeHash(
    String library,
    String symbol,
    @Nullable CompiledHash compiled,
    @Nullable String bridge,
    int width,
    boolean seedStated)
    implements ForeignHash {
  private static final String PREFIX = "native:";
  private static final Pattern FORM = Pattern.compile("(.+)#([A-Za-z_$][\\w$]*)");

  /**
   * The flag of {@code dlopen} that finds a missing symbol now, and not in the middle of a call.
   */
  private static final int RTLD_NOW = 2;

  private static final int USUAL_KEY_LENGTH = 16;

  /** The mode of {@code setvbuf} for no buffer. */
  private static final int IONBF = 2;

  /** Whether an argument is meant as a native hash, even if it is not well formed. */
  public static boolean isNamedBy(String argument) {
    return argument.startsWith(PREFIX) || argument.matches("(?s).*\\.([ch]|cc|[ch]pp)(#[^/]*)?");
  }

  /** Reads a name, and compiles its file if it has one. */
  public static NativeHash named(String argument, @Nullable Integer width, boolean seedStated)
      throws IOException {
    boolean isLibrary = argument.startsWith(PREFIX);
    Matcher form = FORM.matcher(argument.substring(isLibrary ? PREFIX.length() : 0));
    if (!form.matches()) {
      throw new InputException(
          MessageText.quote(argument)
              + " does not have the form "
              + (isLibrary ? "native:LIBRARY#SYMBOL" : "FILE.c#SYMBOL"));
    }
    if (!isLibrary && !form.group(1).matches("(?s).*\\.[ch]")) {
      throw new InputException(
          form.group(1)
              + " is C++, and only C is compiled; build a library and name native:LIBRARY#SYMBOL");
    }
    CompiledHash compiled =
        isLibrary ? null : CompiledHash.of(Path.of(form.group(1)), form.group(2), width);
    return new NativeHash(
        form.group(1),
        form.group(2),
        compiled,
        CCompiler.bridge(),
        compiled != null ? compiled.width() : Objects.requireNonNullElse(width, Long.SIZE),
        seedStated);
  }

  @Override
  public HashShape shape() {
    return shape(USUAL_KEY_LENGTH);
  }

  /** A library may run code as it is loaded. */
  @Override
  public boolean shapeRunsCode() {
    return true;
  }

  @Override
  public HashShape shape(int keyLength) {
    NativeProbe probe = new NativeProbe(load(), keyLength);
    if ((compiled == null ? width > Long.SIZE : compiled.writes()) && probe.givesNothing()) {
      throw new InputException(
          "%s writes no result through its last parameter; %s"
              .formatted(symbol, NativeProbe.forms(symbol)));
    }
    if (probe.takesTheSeedFirst()) {
      throw new InputException(
          "%s takes its seed before its length; %s".formatted(symbol, NativeProbe.forms(symbol)));
    }
    return new HashShape(
        "The C function %s in %s. Its time includes the call from Java.".formatted(symbol, library),
        width,
        compiled != null
            ? compiled.seedBits()
            : seedStated ? Long.SIZE : Math.min(width, Long.SIZE),
        false,
        true,
        doubt(probe));
  }

  private @Nullable String doubt(NativeProbe probe) {
    if (width == Integer.SIZE) {
      return null;
    }
    if (probe.leavesTheUpperHalf()) {
      return "the upper %d of the %d bits of %s seem always to be 0; check its form and --width"
          .formatted(width / 2, width, symbol);
    }
    return compiled == null && !seedStated && probe.ignoresTheUpperSeed()
        ? "%s ignores the upper 32 bits of its seed; if the seed's type is narrower, say so with --seed-width"
            .formatted(symbol)
        : null;
  }

  @Override
  public String adviceOn(String failure) {
    return compiled == null && width <= Long.SIZE && failure.contains("crashed")
        ? "; if it writes its result through a fourth parameter, give --width 128"
        : "";
  }

  @Override
  public String sourceText() {
    if (compiled == null) {
      return "";
    }
    try (CCompiler compiler = CCompiler.after(Path.of(library))) {
      return compiler.expanded();
    } catch (IOException e) {
      throw new MachineException("read " + library + " with " + CCompiler.name(), e);
    }
  }

  @Override
  public Hash64 load() {
    requireBinding();
    unbufferStandardOutput();
    String entry = compiled == null ? symbol : CompiledHash.ENTRY;
    return NativeCalls.bind(open(entry), entry, width, loadBridge());
  }

  private boolean loadBridge() {
    if (bridge == null) {
      return false;
    }
    try {
      return fromFile(
          bridge,
          file -> {
            System.load(file);
            return true;
          });
    } catch (UnsatisfiedLinkError e) {
      // It was compiled on a driver of another kind, or the temporary folder allows no code.
      return false;
    }
  }

  /** A child JVM is ended without warning, and what {@code printf} held back would be lost. */
  private static void unbufferStandardOutput() {
    if (Platform.isLinux() || Platform.isMac()) {
      NativeLibrary c = NativeLibrary.getProcess();
      Pointer stream = c.getGlobalVariableAddress(Platform.isMac() ? "__stdoutp" : "stdout");
      c.getFunction("setvbuf").invokeInt(new Object[] {stream.getPointer(0), null, IONBF, 0L});
    }
  }

  private NativeLibrary open(String entry) {
    NativeLibrary opened;
    try {
      opened =
          compiled == null
              ? open(pathOrName(), entry)
              : fromFile(compiled.base64(), file -> open(file, entry));
    } catch (UnsatisfiedLinkError e) {
      // JNA lists every place that it tried. The system's own reason comes right after its heading.
      String reason =
          String.valueOf(e.getMessage()).lines().limit(2).reduce((a, b) -> b).orElse("");
      throw new InputException(
          "cannot load " + library + ": " + reason.replaceFirst("^/\\S+: (undefined)", "$1"), e);
    }
    try {
      opened.getFunction(entry);
    } catch (UnsatisfiedLinkError e) {
      throw new InputException(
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

  private static <T> T fromFile(String base64, Function<String, T> loader) {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path file = scratch.resolve(System.mapLibraryName("hash"));
      return loader.apply(
          Files.write(file, Base64.getDecoder().decode(base64)).toAbsolutePath().toString());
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
