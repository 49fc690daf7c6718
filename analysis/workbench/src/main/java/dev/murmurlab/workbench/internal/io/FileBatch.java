package dev.murmurlab.workbench.internal.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.murmurlab.workbench.internal.blame.FailureText;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;

/**
 * Replaces files together. Each is first written whole as a hidden draft beside its place, so a
 * failure or a signal before {@link #commit} changes nothing and leaves nothing. A replaced file
 * keeps its symbolic links, its permissions and, where the system allows, its owner and group.
 */
public final class FileBatch implements AutoCloseable {
  private record Draft(OutputFile file, Path path) {}

  private final List<Draft> drafts = new ArrayList<>();
  private final List<OutputFile> removals = new ArrayList<>();
  private final List<WriteLock> locks = new ArrayList<>();
  private final ExitHook exit = new ExitHook(this::deleteDrafts);

  /** Writes a file's draft, once nobody else is writing that file. */
  public void add(OutputFile file, OutputFile.Content content) {
    file.takeOver(() -> {}).ifPresent(locks::add);
    Path draft = file.newDraft();
    try {
      exit.before(() -> drafts.add(new Draft(file, Files.createFile(draft))));
      try (FileChannel channel = FileChannel.open(draft, WRITE)) {
        copyAccess(file.target(), draft);
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
    } catch (IOException e) {
      throw new MachineException("write " + file.named(), e);
    }
  }

  /** Has a file deleted before any draft takes its place. */
  public void remove(OutputFile file) {
    removals.add(file);
  }

  /**
   * Puts the drafts in place, in their order. Only a signal that cannot be caught interrupts it.
   */
  public void commit() {
    try {
      exit.before(this::replaceAll);
    } catch (IOException e) {
      throw new MachineException(FailureText.describe(e));
    }
  }

  @Override
  public void close() {
    exit.close();
    locks.forEach(WriteLock::close);
  }

  private void replaceAll() throws IOException {
    for (OutputFile file : removals) {
      Files.deleteIfExists(file.target());
    }
    for (Draft draft : drafts) {
      try {
        Files.move(draft.path(), draft.file().target(), ATOMIC_MOVE);
      } catch (IOException e) {
        throw new MachineException("write " + draft.file().named(), e);
      }
    }
  }

  private void deleteDrafts() {
    drafts.forEach(draft -> draft.path().toFile().delete());
  }

  private static void copyAccess(Path old, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null || !Files.exists(old)) {
      return;
    }
    PosixFileAttributes before = Files.readAttributes(old, PosixFileAttributes.class);
    view.setPermissions(before.permissions());
    try {
      view.setGroup(before.group());
      view.setOwner(before.owner());
    } catch (FileSystemException notAllowed) {
      // Only root may give a file away, and only a member may choose its group.
    }
  }
}
