package dev.murmurlab.workbench.internal.filters;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.murmurlab.filter.FilterFormatException;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import dev.murmurlab.workbench.internal.io.OutputFile;
import dev.murmurlab.workbench.internal.io.WriteLock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Filter files, where the path {@code -} is standard input or output. */
public final class FilterFiles {
  private FilterFiles() {}

  /** Whether the path stands for a standard stream. */
  public static boolean isStream(Path file) {
    return file.toString().equals("-");
  }

  /** Loads a filter. An error names the file. */
  public static KeyedFilter load(Path file) throws IOException {
    try {
      return new KeyedFilter(
          isStream(file) ? fromStandardInput() : MembershipFilter.readFrom(file));
    } catch (FilterFormatException e) {
      throw new IOException(name(file) + ": " + e.getMessage(), e);
    }
  }

  /** Loads a filter for keys in a format that the user may have named. */
  public static KeyedFilter load(Path file, Optional<KeyFormat> given) throws IOException {
    return load(file).agreeing(given, file);
  }

  private static MembershipFilter fromStandardInput() throws IOException {
    MembershipFilter filter = MembershipFilter.readFrom(System.in);
    // Ignoring a second filter, as from `cat *.filter`, would lose its keys in silence.
    if (System.in.read() >= 0) {
      throw new IOException("standard input: more bytes follow the filter; give one filter only");
    }
    return filter;
  }

  private static GridFilter toMerge(KeyedFilter part, Path file) throws IOException {
    if (part.filter() instanceof GridFilter grid) {
      return grid;
    }
    throw new IOException(
        "%s: is a %s filter, which cannot be merged; build one from all the keys"
            .formatted(name(file), FilterInfo.kindOf(part.filter())));
  }

  /**
   * Returns the union of the files, and holds no more than two of them at a time. It records how
   * its keys were read only if every part does.
   */
  public static KeyedFilter union(List<Path> files) throws IOException {
    Path first = files.get(0);
    KeyedFilter start = load(first);
    GridFilter union = toMerge(start, first);
    Optional<KeyFormat> format = start.format();
    for (Path file : files.subList(1, files.size())) {
      KeyedFilter part = load(file);
      if (format.isPresent() && part.format().isPresent() && !format.equals(part.format())) {
        throw new IOException(
            "%s: its keys were read as %s, and those before it as %s; build it again with that --key-format"
                .formatted(
                    name(file),
                    KeyedFilter.word(part.format().get()),
                    KeyedFilter.word(format.get())));
      }
      format = format.or(part::format);
      GridFilter grid = toMerge(part, file);
      try {
        union = part.format().isPresent() ? united(union, grid) : united(grid, union);
      } catch (IllegalArgumentException e) {
        String wayOut =
            union.hashId().equals(grid.hashId())
                ? "build one --like the other, or both with the same --capacity, --fpp, --layout and --seed, which filter info shows"
                : "build the newer --like the older, which keeps its hash, or build the older again from its keys";
        throw new IOException(
            "%s and %s: %s; %s".formatted(name(first), name(file), e.getMessage(), wayOut), e);
      }
    }
    return new KeyedFilter(union);
  }

  /** Returns the first filter, whose record stays, with the keys of both. */
  private static GridFilter united(GridFilter into, GridFilter other) {
    into.addAll(other);
    return into;
  }

  /** Makes a filter. */
  @FunctionalInterface
  public interface Maker {
    KeyedFilter make() throws IOException;
  }

  /**
   * Makes a filter and saves it atomically. Other writers of the file wait meanwhile, so the maker
   * may start from what it holds. This fails before the work starts if the file cannot be written,
   * is no filter, or is one of the {@code inputs}.
   *
   * @param beforeWaiting runs if another writer has the file
   */
  @SuppressWarnings("try") // The lock is only held.
  public static KeyedFilter write(Path file, List<Path> inputs, Maker maker, Runnable beforeWaiting)
      throws IOException {
    if (isStream(file)) {
      KeyedFilter made = maker.make();
      made.writeTo(System.out);
      if (System.out.checkError()) {
        throw new MachineException("cannot write the filter to standard output");
      }
      return made;
    }
    OutputFile out = OutputFile.claim(file, inputs, "a filter file", FilterFiles::startsAsFilter);
    try (WriteLock lock = out.lock(beforeWaiting)) {
      KeyedFilter made = maker.make();
      out.write(made::writeTo);
      return made;
    }
  }

  /** A damaged filter, or one of a later kind, may be replaced too. */
  private static boolean startsAsFilter(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(8), ISO_8859_1).matches("\\x89GRID[A-Z]\r\n");
    }
  }

  static String name(Path file) {
    return isStream(file) ? "standard input" : file.toString();
  }
}
