package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.murmurlab.workbench.internal.blame.FailureText;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A file that a command may write. There is no other way to get one than {@link #claim}, so this is
 * the one place that decides whether an output may replace what is there.
 */
public final class OutputFile {
  private static final int MOST_LINKS = 40;

  private final Path named;
  private final Path target;
  private final Guard guard;

  private interface Guard {
    void check(Path existing) throws IOException;
  }

  private OutputFile(Path named, Path target, Guard guard) {
    this.guard = guard;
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

  /** Knows a file of the kind that a command writes. */
  @FunctionalInterface
  public interface Authorship {
    /** Whether the existing file, which is not empty, is of that kind. */
    boolean isOurs(Path file) throws IOException;
  }

  /** Claims a file that may replace anything but one of the inputs. */
  public static OutputFile claim(Path file, List<Path> inputs) throws IOException {
    return claim(file, inputs, any -> true);
  }

  /** Claims a file of a run folder, which may replace only what a run wrote. */
  public static OutputFile claim(Path file, List<Path> inputs, Authorship authorship)
      throws IOException {
    return claim(file, inputs, authorship, "no run wrote it; move it, or use another folder");
  }

  /**
   * Claims a file that the user named, which may replace only an empty file or one of its own kind.
   * This makes the file's folder and proves that it takes files, so that a long job can fail first.
   *
   * @param inputs the files that the command reads, where {@code -} is standard input
   * @param kind what the command writes, such as "a filter file"
   */
  public static OutputFile claim(Path file, List<Path> inputs, String kind, Authorship authorship)
      throws IOException {
    return claim(
        file, inputs, authorship, "it is not " + kind + "; move it, or give another --out");
  }

  private static OutputFile claim(
      Path file, List<Path> inputs, Authorship authorship, String refusal) throws IOException {
    if (Files.isRegularFile(file) && isAmong(file, inputs)) {
      throw new IOException(
          "will not replace " + file + ": it is the key file or another input; give another --out");
    }
    Guard guard =
        existing -> {
          if (!Files.exists(existing)) {
            return;
          }
          if (!Files.isRegularFile(existing)) {
            throw new IOException(
                "cannot write " + file + ": it is a folder or a device, not a file");
          }
          if (Files.size(existing) > 0 && !authorship.isOurs(existing)) {
            throw new IOException("will not replace " + file + ": " + refusal);
          }
        };
    guard.check(file);
    try {
      Path target = followLinks(file);
      Path folder = target.toAbsolutePath().resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      OutputFile claimed =
          new OutputFile(file, folder.toRealPath().resolve(target.getFileName()), guard);
      Files.deleteIfExists(Files.createFile(claimed.newDraft()));
      return claimed;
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

  /**
   * Waits until nobody else writes the file, under any symbolic link, and keeps them out until the
   * lock is closed. Hold it from before the file is read until after {@link #write}, in one thread.
   *
   * @param beforeWaiting runs once if another writer has the file, to tell the user
   */
  public WriteLock lock(Runnable beforeWaiting) throws IOException {
    Optional<WriteLock> lock = takeOver(beforeWaiting);
    if (lock.isPresent() && !lock.get().isEnforced() && Files.exists(target)) {
      lock.get().close();
      throw new IOException(
          "will not replace %s: its file system has no locks to keep other writers out; give a new --out"
              .formatted(named));
    }
    return lock.orElseGet(WriteLock::nested);
  }

  /** Replaces the file, so that readers, and a crash, see all of it or what was there before. */
  public void write(Content content) throws IOException {
    try (FileBatch batch = new FileBatch()) {
      batch.add(this, content);
      // A long job may have passed since the claim.
      guard.check(target);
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

  /** A name beside the file that no other writer has. */
  Path newDraft() {
    return target.resolveSibling(hiddenName() + "." + UUID.randomUUID() + ".tmp");
  }

  /**
   * Takes the file's lock, unless this thread has it. Drafts are written only under that lock, so
   * any that lie there then are a killed writer's, and go.
   */
  Optional<WriteLock> takeOver(Runnable beforeWaiting) {
    Path lockFile = target.resolveSibling(hiddenName() + ".lock");
    try {
      Optional<WriteLock> lock = WriteLock.await(lockFile, beforeWaiting);
      if (lock.isPresent() && lock.get().isEnforced()) {
        String prefix = hiddenName();
        File[] drafts =
            target
                .resolveSibling("")
                .toFile()
                .listFiles((folder, name) -> name.startsWith(prefix) && name.endsWith(".tmp"));
        Stream.ofNullable(drafts).flatMap(Stream::of).forEach(File::delete);
      }
      return lock;
    } catch (IOException e) {
      throw new MachineException("lock " + named + " by " + lockFile, e);
    }
  }

  /** A digest, since the name may be as long as any can be. Some file systems ignore its case. */
  private String hiddenName() {
    String name = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT);
    return ".murmurlab-" + Hashing.farmHashFingerprint64().hashString(name, UTF_8);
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
