package dev.murmurlab.workbench.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.cli.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteIsTheMachinesAndLeavesTheOldFilesAndNoDraft() throws IOException {
    Path first = write(folder.resolve("new/first.txt"), "old");
    Path second = write(folder.resolve("new/second.txt"), "old");
    try (FileBatch batch = new FileBatch()) {
      batch.add(OutputFile.claim(first, List.of()), OutputFile.Content.of("new"));
      OutputFile.Content failing =
          out -> {
            out.write(new byte[1 << 20]);
            throw new IOException("disk full");
          };
      assertThatThrownBy(() -> batch.add(OutputFile.claim(second, List.of()), failing))
          .isInstanceOf(MachineException.class)
          .hasMessage("cannot write " + second + ": disk full");
    }
    assertThat(first).hasContent("old");
    assertThat(second).hasContent("old");
    assertThat(first.getParent().toFile().list()).hasSize(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsLinkAndPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("private"), "old");
    var readOnly = PosixFilePermissions.fromString("r--------");
    Files.setPosixFilePermissions(file, readOnly);
    Path link = write(Files.createSymbolicLink(folder.resolve("link"), file), "new");
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(readOnly);
  }

  @Test
  void aFileThatRootReplacesKeepsItsOwnerAndGroup() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root may give a file away");
    Path file = Files.writeString(folder.resolve("service.filter"), "old");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 2345);
    assertThat(Files.readAttributes(write(file, "new"), "unix:uid,gid"))
        .isEqualTo(Map.of("uid", 1234, "gid", 2345));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsFollowedOnceAndItsTargetsFolderIsTheOneTried() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("far/file"));
    OutputFile claimed = OutputFile.claim(link, List.of());
    Files.delete(link);
    Files.createSymbolicLink(link, Path.of("far/file/below"));
    claimed.write(OutputFile.Content.of("new"));

    assertThat(folder.resolve("far/file")).hasContent("new");
    assertThatThrownBy(() -> OutputFile.claim(link, List.of()))
        .hasMessageContaining("a file is in the way");
  }

  @Test
  void anInputIsKnownUnderAnotherName() throws IOException {
    Path keys = Files.writeString(folder.resolve("keys"), "a");
    Path other = Files.createLink(folder.resolve("other"), keys);
    assertThatThrownBy(() -> OutputFile.claim(other, List.of(keys)))
        .hasMessageContaining("will not replace " + other);
  }

  @Test
  void aFolderOrAFileInTheWayIsNamed() throws IOException {
    assertThatThrownBy(() -> write(folder, "")).hasMessageContaining("is a folder");
    Path file = Files.createFile(folder.resolve("file"));
    assertThatThrownBy(() -> write(file.resolve("below"), ""))
        .hasMessageContaining("a file is in the way");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSignalDuringAWriteLeavesNoDraft() throws Exception {
    Path file = write(folder.resolve("out/file"), "old");
    Process writer = Jvm.command(SlowWriter.class, file).start();
    try {
      assertThat(writer.inputReader().readLine()).isEqualTo("writing");
      assertThat(file.getParent().toFile().list()).anyMatch(name -> name.endsWith(".tmp"));
    } finally {
      writer.destroy();
    }
    writer.waitFor();
    assertThat(file.getParent().toFile().list()).containsExactly("file");
    assertThat(file).hasContent("old");
  }

  @Test
  void onlyAnEmptyFileOrOneOfTheSameKindIsReplaced() throws IOException {
    Path file = Files.createFile(folder.resolve("x".repeat(255)));
    claimNote(file).write(OutputFile.Content.of("note 1"));
    OutputFile early = claimNote(file);
    early.write(OutputFile.Content.of("a list"));

    String refusal = "will not replace " + file + ": it is not a note";
    assertThatThrownBy(() -> claimNote(file)).hasMessageStartingWith(refusal);
    assertThatThrownBy(() -> early.write(OutputFile.Content.of("note 2")))
        .hasMessageStartingWith(refusal);
    assertThat(file).hasContent("a list");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWriterWaitsForALiveOneAndRemovesAKilledOnesDraft() throws Exception {
    Path file = write(folder.resolve("out/file"), "note");
    OutputFile linked = claimNote(Files.createSymbolicLink(folder.resolve("link"), file));
    Process writer = Jvm.command(SlowWriter.class, file).start();
    List<String> whileItLived = new ArrayList<>();
    try {
      assertThat(writer.inputReader().readLine()).isEqualTo("writing");
      WriteLock lock =
          linked.lock(
              () -> {
                whileItLived.addAll(List.of(file.getParent().toFile().list()));
                writer.destroyForcibly();
              });
      try (lock) {
        linked.write(OutputFile.Content.of("new"));
      }
    } finally {
      writer.destroyForcibly();
    }
    assertThat(whileItLived).anyMatch(name -> name.endsWith(".tmp"));
    assertThat(file.getParent().toFile().list()).containsExactly("file");
    assertThat(file).hasContent("new");
  }

  @Test
  void writersThatReadUnderTheLockLoseNothing() throws Exception {
    Path file = write(folder.resolve("file"), "note");
    Callable<Path> append =
        () -> {
          OutputFile output = claimNote(file);
          WriteLock lock = output.lock(() -> {});
          try (lock) {
            output.write(OutputFile.Content.of(Files.readString(file) + "+"));
          }
          return file;
        };
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (Future<Path> done : threads.invokeAll(Collections.nCopies(12, append))) {
      done.get();
    }
    threads.shutdown();
    assertThat(file).hasContent("note" + "+".repeat(12));
  }

  private static OutputFile claimNote(Path file) throws IOException {
    return OutputFile.claim(
        file, List.of(), "a note", old -> Files.readString(old).startsWith("note"));
  }

  private static Path write(Path file, String text) throws IOException {
    OutputFile.claim(file, List.of()).write(OutputFile.Content.of(text));
    return file;
  }

  static final class SlowWriter {
    public static void main(String[] args) throws IOException {
      OutputFile.claim(Path.of(args[0]), List.of())
          .write(
              out -> {
                System.out.println("writing");
                Uninterruptibles.sleepUninterruptibly(Duration.ofMinutes(1));
              });
    }
  }
}
