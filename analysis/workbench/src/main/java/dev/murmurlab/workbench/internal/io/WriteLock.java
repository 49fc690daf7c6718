package dev.murmurlab.workbench.internal.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other writers out, in this process and in others, by a lock on a hidden file. The system
 * releases it however the process ends.
 */
public final class WriteLock implements AutoCloseable {
  private static final Duration RETRY = Duration.ofMillis(20);

  // POSIX drops a process's lock when it closes any channel to the file, so a second thread must
  // learn that the lock is taken without opening it.
  private static final Map<Path, Thread> HOLDERS = new ConcurrentHashMap<>();

  private final @Nullable ExitHook release;
  private final boolean enforced;

  private WriteLock(@Nullable ExitHook release, boolean enforced) {
    this.release = release;
    this.enforced = enforced;
  }

  /** Takes the lock, unless anybody has it. The file's folder must exist. */
  public static Optional<WriteLock> tryTake(Path file) throws IOException {
    Path real = file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
    if (HOLDERS.putIfAbsent(real, Thread.currentThread()) != null) {
      return Optional.empty();
    }
    Optional<WriteLock> lock = Optional.empty();
    try {
      lock = fromTheSystem(real);
      return lock;
    } finally {
      if (lock.isEmpty()) {
        HOLDERS.remove(real);
      }
    }
  }

  /** Waits for the lock on a real path. Empty if this thread has it already. */
  static Optional<WriteLock> await(Path file, Runnable beforeWaiting) throws IOException {
    if (Thread.currentThread().equals(HOLDERS.get(file))) {
      return Optional.empty();
    }
    Optional<WriteLock> lock = tryTake(file);
    if (lock.isEmpty()) {
      beforeWaiting.run();
    }
    for (; lock.isEmpty(); lock = tryTake(file)) {
      Uninterruptibles.sleepUninterruptibly(RETRY);
    }
    return lock;
  }

  /** Stands for a lock that the thread holds further out. */
  static WriteLock nested() {
    return new WriteLock(null, false);
  }

  /** False where the file system has no locks, as some on a network have not. */
  boolean isEnforced() {
    return enforced;
  }

  @Override
  public void close() {
    if (release != null) {
      release.close();
    }
  }

  private static Optional<WriteLock> fromTheSystem(Path file) throws IOException {
    while (true) {
      Optional<?> before = identity(file);
      FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
      boolean enforced = true;
      boolean taken = true;
      try {
        taken = channel.tryLock() != null;
      } catch (IOException noLocks) {
        enforced = false;
      }
      // A holder deletes the file as it leaves, and the lock on a deleted file keeps nobody out.
      if (taken && before.isPresent() && before.equals(identity(file))) {
        return Optional.of(new WriteLock(new ExitHook(() -> release(file, channel)), enforced));
      }
      channel.close();
      if (!taken) {
        return Optional.empty();
      }
    }
  }

  private static void release(Path file, FileChannel channel) {
    try (channel) {
      file.toFile().delete();
    } catch (IOException e) {
      throw new MachineException("release " + file, e);
    } finally {
      HOLDERS.remove(file);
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
