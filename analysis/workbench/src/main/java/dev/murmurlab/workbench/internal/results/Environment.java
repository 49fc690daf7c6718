package dev.murmurlab.workbench.internal.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's timings were taken.
 *
 * @param murmurlab Murmurlab's version
 * @param java the JVM's name and version
 * @param system the operating system and the processor's architecture
 * @param processor the processor's model; null where the system does not tell, and in older files
 * @param cores the processors that the JVM may use
 * @param heapMib the largest heap, in MiB
 */
public record Environment(
    String murmurlab,
    String java,
    String system,
    @Nullable String processor,
    int cores,
    long heapMib) {
  /** This JVM. */
  public static Environment current() {
    Runtime runtime = Runtime.getRuntime();
    return new Environment(
        Objects.requireNonNullElse(
            Environment.class.getPackage().getImplementationVersion(), "unpackaged"),
        System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        processorModel(),
        runtime.availableProcessors(),
        runtime.maxMemory() >> 20);
  }

  /** The JDK does not tell, so this asks Linux, and then Windows. */
  private static @Nullable String processorModel() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"), ISO_8859_1)) {
      // A virtual machine gives many generations one name, and only the numbers differ.
      Map<String, String> fields =
          lines
              .takeWhile(line -> !line.isBlank())
              .map(line -> line.split("\\s*:\\s*", 2))
              .filter(field -> field.length == 2)
              .collect(toMap(field -> field[0], field -> field[1], (first, later) -> first));
      return fields.containsKey("model name") && fields.containsKey("cpu family")
          ? "%s, family %s model %s"
              .formatted(fields.get("model name"), fields.get("cpu family"), fields.get("model"))
          : fields.containsKey("CPU part")
              ? "Arm implementer %s part %s"
                  .formatted(fields.get("CPU implementer"), fields.get("CPU part"))
              : null;
    } catch (IOException e) {
      return System.getenv("PROCESSOR_IDENTIFIER");
    }
  }
}
