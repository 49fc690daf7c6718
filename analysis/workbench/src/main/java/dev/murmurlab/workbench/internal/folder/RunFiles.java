package dev.murmurlab.workbench.internal.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.murmurlab.workbench.internal.report.ReportFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The files that runs write, each with a mark by which it is known again. A mark lies in the file
 * itself, so it travels with a copy, and folders of every release have it.
 */
final class RunFiles {
  static final String RESULTS = "results.json";
  static final String CHECKPOINT = "checkpoint.json";
  static final String SWEEP_CHECKPOINT = "sweep-checkpoint.json";

  /** What only a sweep writes, so that any other run leaves a user's file of that name alone. */
  static final List<String> OF_A_SWEEP = List.of(SWEEP_CHECKPOINT, ReportFiles.POINTS);

  /** Past this size no file is a run's, and reading it would only cost memory. */
  private static final long LARGEST = 1 << 29;

  private static final Map<String, Pattern> MARKS =
      Map.of(
          RESULTS,
          Pattern.compile("\"command\"\\s*:\\s*\"murmurlab "),
          CHECKPOINT,
          Pattern.compile("\"improvedAt\"\\s*:"),
          SWEEP_CHECKPOINT,
          Pattern.compile("\"pointsDone\"\\s*:"),
          ReportFiles.POINTS,
          Pattern.compile("\\A.*,verdict,strength,atLeast,original,"),
          ReportFiles.PAGE,
          Pattern.compile(" Murmurlab</title>"),
          ReportFiles.SUMMARY,
          Pattern.compile("\n- \\*\\*Murmurlab\\*\\*: "),
          "junit.xml",
          Pattern.compile("<testsuites name=\"murmurlab\""),
          "findings.csv",
          // The start of each kind of run's header, perhaps after a byte-order mark.
          Pattern.compile(
              "\\A.{0,3}(variant,role,trial,|mixer,bias,low,|hash,buckets,|filter,querySet,falseNegatives,)"));

  private RunFiles() {}

  /** The names of the files that every run draws from results.json. */
  static List<String> drawn() {
    return MARKS.keySet().stream()
        .filter(
            name -> !name.equals(RESULTS) && !name.equals(CHECKPOINT) && !OF_A_SWEEP.contains(name))
        .sorted()
        .toList();
  }

  /** Whether a run wrote this file. An empty one counts, since replacing it loses nothing. */
  static boolean wroteFile(String name, Path file) throws IOException {
    long size = Files.size(file);
    return size == 0 || (size <= LARGEST && isMarked(name, Files.readString(file, ISO_8859_1)));
  }

  static boolean isMarked(String name, String text) {
    Pattern mark = MARKS.get(name);
    return mark != null && mark.matcher(text).find();
  }
}
