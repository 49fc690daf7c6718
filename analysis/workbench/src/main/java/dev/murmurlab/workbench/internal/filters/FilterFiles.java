package dev.murmurlab.workbench.internal.filters;

import dev.murmurlab.filter.FilterFormatException;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.io.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Filter files, where the path {@code -} is standard input or output. */
public final class FilterFiles {
  private FilterFiles() {}

  /** Whether the path stands for a standard stream. */
  public static boolean isStream(Path file) {
    return file.toString().equals("-");
  }

  /** Loads a filter. An error names the file. */
  public static MembershipFilter load(Path file) throws IOException {
    try {
      return isStream(file) ? fromStandardInput() : MembershipFilter.readFrom(file);
    } catch (FilterFormatException e) {
      throw new IOException(name(file) + ": " + e.getMessage(), e);
    }
  }

  private static MembershipFilter fromStandardInput() throws IOException {
    MembershipFilter filter = MembershipFilter.readFrom(System.in);
    // Ignoring a second filter, as from `cat *.filter`, would lose its keys in silence.
    if (System.in.read() >= 0) {
      throw new IOException("standard input: more bytes follow the filter; give one filter only");
    }
    return filter;
  }

  private static GridFilter loadToMerge(Path file) throws IOException {
    if (load(file) instanceof GridFilter grid) {
      return grid;
    }
    throw new IOException(
        name(file)
            + ": is a static filter, which cannot be merged, as its bits solve equations for exactly its own keys;"
            + " build one from all the keys with --static");
  }

  /** Returns the union of the files, and holds no more than two of them at a time. */
  public static GridFilter union(List<Path> files) throws IOException {
    Path first = files.get(0);
    GridFilter union = loadToMerge(first);
    for (Path file : files.subList(1, files.size())) {
      try {
        union.addAll(loadToMerge(file));
      } catch (IllegalArgumentException e) {
        throw new IOException(
            "%s and %s: %s; build them with the same --capacity, --fpp, --layout and --seed, or one --like the other"
                .formatted(name(first), name(file), e.getMessage()),
            e);
      }
    }
    return union;
  }

  /** Saves a filter in the place that was claimed for it. */
  @FunctionalInterface
  public interface Destination {
    /** Writes the filter, atomically if to a file. */
    void save(OutputFile.Content filter) throws IOException;
  }

  /** Claims the place for a filter, and fails now if it cannot be written or is an input. */
  public static Destination destination(Path file, List<Path> inputs) throws IOException {
    return isStream(file) ? FilterFiles::toStandardOutput : OutputFile.claim(file, inputs)::write;
  }

  private static void toStandardOutput(OutputFile.Content filter) throws IOException {
    filter.writeTo(System.out);
    if (System.out.checkError()) {
      throw new MachineException("cannot write the filter to standard output");
    }
  }

  static String name(Path file) {
    return isStream(file) ? "standard input" : file.toString();
  }
}
