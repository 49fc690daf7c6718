package dev.murmurlab.workbench.internal.folder;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.io.ExitHook;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Keeps other runs out of a folder. The system releases the lock however this process ends. */
final class FolderLock implements AutoCloseable {
  private static final String FILE = ".murmurlab.lock";

  private final ExitHook release;

  private FolderLock(Path file, FileChannel channel) {
    release =
        new ExitHook(
            () -> {
              file.toFile().delete();
              try {
                channel.close();
              } catch (IOException e) {
                throw new MachineException("release " + file, e);
              }
            });
  }

  /** Locks an existing folder, or refuses because another run has it. */
  static FolderLock on(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    while (true) {
      Optional<?> before = identity(file);
      FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, WRITE);
      if (isHeld(channel)) {
        channel.close();
        throw new IOException(
            folder + ": another run is writing there; wait for it, or give another --out");
      }
      // A holder deletes the file as it leaves, and the lock on a deleted file keeps nobody out.
      if (before.isPresent() && before.equals(identity(file))) {
        return new FolderLock(file, channel);
      }
      channel.close();
    }
  }

  @Override
  public void close() {
    release.close();
  }

  private static boolean isHeld(FileChannel channel) {
    try {
      return channel.tryLock() == null;
    } catch (OverlappingFileLockException inThisJvm) {
      return true;
    } catch (IOException noLocks) {
      // Some network file systems have none. A run there is still better than no run.
      return false;
    }
  }

  private static Optional<?> identity(Path file) throws IOException {
    try {
      Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
      return Optional.of(key == null ? file : key);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }
}
