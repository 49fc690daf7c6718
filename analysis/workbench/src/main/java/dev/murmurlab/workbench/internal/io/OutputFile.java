package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.workbench.internal.blame.FailureText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that a command may write. There is no other way to get one than {@link #claim}, so this is
 * the one place that decides whether an output may replace what is there.
 */
public final class OutputFile {
  private static final int MOST_LINKS = 40;

  private final Path named;
  private final Path target;

  private OutputFile(Path named, Path target) {
    this.named = named;
    this.target = target;
  }

  /** Produces a file's bytes. */
  @FunctionalInterface
  public interface Content {
    /** Writes the bytes, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;

    /** Text, as UTF-8. */
    static Content of(String text) {
      return out -> out.write(text.getBytes(UTF_8));
    }
  }

  /** Knows a file that Murmurlab wrote. */
  @FunctionalInterface
  public interface Authorship {
    /** Whether the existing file is Murmurlab's own. */
    boolean isOurs(Path file) throws IOException;
  }

  /** Claims a file that the user named, which may replace anything but one of the inputs. */
  public static OutputFile claim(Path file, List<Path> inputs) throws IOException {
    return claim(file, inputs, any -> true);
  }

  /**
   * Claims a file whose name Murmurlab chose, which may replace only its own. This makes the file's
   * folder and proves that it takes files, so that a long job can fail first.
   *
   * @param inputs the files that the command reads, where {@code -} is standard input
   */
  public static OutputFile claim(Path file, List<Path> inputs, Authorship authorship)
      throws IOException {
    if (Files.exists(file)) {
      if (!Files.isRegularFile(file)) {
        throw new IOException("cannot write " + file + ": it is a folder or a device, not a file");
      }
      if (isAmong(file, inputs)) {
        throw new IOException(
            "will not replace "
                + file
                + ": it is the key file or another input; give another --out");
      }
      if (!authorship.isOurs(file)) {
        throw new IOException(
            "will not replace " + file + ": no run wrote it; move it, or use another folder");
      }
    }
    try {
      Path target = followLinks(file);
      Path folder = target.toAbsolutePath().resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.delete(Files.createTempFile(folder, ".", ".tmp"));
      return new OutputFile(file, folder.toRealPath().resolve(target.getFileName()));
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + FailureText.reason(e), e);
    }
  }

  /** Whether an existing file is one of the inputs, under any name. */
  public static boolean isAmong(Path file, List<Path> inputs) throws IOException {
    for (Path input : inputs) {
      Path source = input.toString().equals("-") ? Path.of("/dev/stdin") : input;
      if (Files.exists(source) && Files.isSameFile(file, source)) {
        return true;
      }
    }
    return false;
  }

  /** Replaces the file, so that readers, and a crash, see all of it or what was there before. */
  public void write(Content content) {
    try (FileBatch batch = new FileBatch()) {
      batch.add(this, content);
      batch.commit();
    }
  }

  /** The path as the user knows it. */
  public Path named() {
    return named;
  }

  /** The path without symbolic links, as it was when the file was claimed. */
  Path target() {
    return target;
  }

  /** Unlike {@code toRealPath}, this follows a link to a file that does not exist yet. */
  private static Path followLinks(Path file) throws IOException {
    Path path = file;
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }
}
