package dev.murmurlab.workbench.internal.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import dev.murmurlab.workbench.internal.results.SweepResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The files of a folder that runs drew, as {@code murmurlab.sha256} lists them. A file is a run's
 * only while it has its listed digest, so one that the user has edited is the user's.
 */
final class OwnFiles {
  static final String LIST = "murmurlab.sha256";

  /** The names are ours, so a list that somebody has edited leads no further than its folder. */
  private static final Pattern ENTRY =
      Pattern.compile("(\\p{XDigit}{64})  ((?:variants/|figures/|tables/)?[\\w-]+\\.\\w+)");

  /** Past this size no file is a run's, and reading it would only cost memory. */
  private static final long LARGEST = 1 << 29;

  /** What the drawn files of releases that wrote no list have in them. */
  private static final Pattern UNLISTED =
      Pattern.compile(
          " Murmurlab</title>|\n- \\*\\*Murmurlab\\*\\*: |<testsuites name=\"murmurlab\"|,verdict,strength,atLeast,original,"
              + "|\\A.?(variant,role,trial,|mixer,bias,low,|hash,buckets,|filter,querySet,falseNegatives,)");

  private final Path folder;
  private final Map<String, String> digests = new TreeMap<>();

  /** Reads the list or, in a folder that has none, makes it from the files and from those texts. */
  OwnFiles(Path folder, Supplier<Map<String, String>> variantFiles) throws IOException {
    this.folder = folder;
    if (Files.isRegularFile(folder.resolve(LIST))) {
      ENTRY
          .matcher(text(folder.resolve(LIST)))
          .results()
          .forEach(entry -> digests.put(entry.group(2), entry.group(1)));
      return;
    }
    for (String name : Iterables.concat(ReportFiles.ALWAYS, List.of(SweepResults.SHEET))) {
      Path file = folder.resolve(name);
      if (isSmall(file) && UNLISTED.matcher(text(file)).find()) {
        put(name, text(file));
      }
    }
    variantFiles.get().forEach(this::put);
  }

  /** The listed files that are still as a run wrote them. */
  List<String> untouched() throws IOException {
    List<String> names = new ArrayList<>();
    for (String name : digests.keySet()) {
      if (Files.isRegularFile(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) && has(name)) {
        names.add(name);
      }
    }
    return names;
  }

  /** Whether replacing the file of that name loses nothing of the user's. */
  boolean has(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!isSmall(file)) {
      return false;
    }
    String text = text(file);
    return (name.equals(LIST)
        ? text.lines().allMatch(ENTRY.asMatchPredicate())
        : digest(text).equals(digests.get(name)));
  }

  /** Whether the file of that name has this very text. */
  boolean holds(String name, String text) throws IOException {
    return isSmall(folder.resolve(name)) && text(folder.resolve(name)).equals(text);
  }

  /** The list's text, once some files are gone and others written. */
  String listAfter(List<String> removed, Map<String, String> written) {
    Map<String, String> after = new TreeMap<>(digests);
    after.keySet().removeAll(removed);
    written.forEach((name, text) -> after.put(name, digest(text)));
    return after.entrySet().stream()
        .map(file -> file.getValue() + "  " + file.getKey() + "\n")
        .collect(joining());
  }

  private void put(String name, String text) {
    digests.put(name, digest(text));
  }

  private static boolean isSmall(Path file) throws IOException {
    return Files.isRegularFile(file) && Files.size(file) <= LARGEST;
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** A checkout may have changed the line ends. */
  private static String digest(String text) {
    return Hashing.sha256().hashString(text.replace("\r\n", "\n"), UTF_8).toString();
  }
}
