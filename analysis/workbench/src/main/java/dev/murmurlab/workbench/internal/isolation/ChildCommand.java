package dev.murmurlab.workbench.internal.isolation;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The command that starts a child JVM like this one: the same Java, heap, options and classes. */
final class ChildCommand {
  /** Options that may claim a port, a file or memory, which a second JVM cannot share. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "-(agent|javaagent|Xrun|Xloggc|Xlog:[^:]*:(?!std|:|$)|Dcom.sun.management"
              + "|XX:.*(FlightRecord|OnError|OutOfMemory|PreTouch|ErrorFile))");

  private ChildCommand() {}

  static ProcessBuilder of(Path socket, int patience) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith("-") && !NOT_INHERITED.matcher(option).lookingAt())
        .forEach(words::add);
    words.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+IgnoreUnrecognizedVMOptions",
            // A crash or a full heap is told on standard output, and leaves no file behind.
            "-XX:+ErrorFileToStdout",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:-UsePerfData"));
    words.addAll(List.of(ChildMain.class.getName(), socket.toString(), Integer.toString(patience)));
    ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
    // Their options are among the input arguments already.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    builder.environment().put("CLASSPATH", classPath());
    return builder;
  }

  /** Under Spark, our jar and the user's are in class loaders and not on Java's class path. */
  private static String classPath() {
    Set<String> entries = new LinkedHashSet<>(List.of(System.getProperty("java.class.path")));
    addEntries(ChildMain.class.getClassLoader(), entries);
    addEntries(Thread.currentThread().getContextClassLoader(), entries);
    return String.join(File.pathSeparator, entries);
  }

  private static void addEntries(@Nullable ClassLoader loader, Set<String> entries) {
    if (loader == null) {
      return;
    }
    addEntries(loader.getParent(), entries);
    if (loader instanceof URLClassLoader withUrls) {
      for (URL url : withUrls.getURLs()) {
        if (url.getProtocol().equals("file")) {
          entries.add(pathOf(url));
        }
      }
    }
  }

  private static String pathOf(URL url) {
    try {
      return Path.of(url.toURI()).toString();
    } catch (URISyntaxException unescaped) {
      return url.getPath();
    }
  }
}
