package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.workbench.internal.results.subject.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a main class in a JVM of its own, for what only a real process can show. */
public final class Jvm {
  private Jvm() {}

  public static ProcessBuilder command(Class<?> main, Object... arguments) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx2g"));
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Arrays.stream(arguments).map(Object::toString).forEach(words::add);
    return new ProcessBuilder(words);
  }

  /** Runs a shell script in a folder. In it, {@code murmurlab} is the command line. */
  public static Run shell(Path folder, String script) throws IOException, InterruptedException {
    String function =
        "murmurlab() { " + Shell.join(command(Murmurlab.class).command()) + " \"$@\"; }; ";
    return run(new ProcessBuilder("sh", "-c", function + script).directory(folder.toFile()));
  }

  /** Runs a process whose output is short. */
  public static Run run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }
}
