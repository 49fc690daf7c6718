package dev.murmurlab.workbench.internal.isolation;

import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.ExitHook;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The parent's end of a service that runs in a child JVM. See {@link ChildMain} for the other. */
final class ChildSession<Q extends Serializable, R extends Serializable>
    implements HashSession<Q, R> {
  /** The system property that gives the seconds for which one call of a hash may run. */
  private static final String PATIENCE = "murmurlab.hangSeconds";

  private static final int DEFAULT_PATIENCE = 20;

  /** A child that cannot even say that it is alive gets this many seconds more. */
  private static final int GRACE = 40;

  private static final int POLLS_A_SECOND = 10;

  private final int patience = patience();
  private final DoubleConsumer progress;
  private final BlockingQueue<ChildMessage> messages = new LinkedBlockingQueue<>();
  private final ServerSocketChannel server;
  private final Path socket;
  private final Process child;
  private final ChildOutput output;
  private final ExitHook exit;
  private final ObjectOutputStream requests;
  private volatile boolean started;

  ChildSession(HashService<Q, R> service, DoubleConsumer progress) {
    this.progress = progress;
    try {
      server = listenInTemporaryFolder();
      socket = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
      child = ChildCommand.of(socket, patience).start();
      requests = new ObjectOutputStream(child.getOutputStream());
    } catch (IOException e) {
      throw new MachineException("start a JVM for the hash", e);
    }
    output = new ChildOutput(child);
    exit = new ExitHook(this::kill);
    Thread listener = new Thread(this::listen, "murmurlab-child-listener");
    listener.setDaemon(true);
    listener.start();
    send(service);
  }

  @Override
  @SuppressWarnings("unchecked") // The child runs the service that this session was typed by.
  public R ask(Q question) {
    send(question);
    while (true) {
      ChildMessage message = nextMessage();
      if (message instanceof ChildMessage.Answered answered) {
        return (R) answered.answer();
      } else if (message instanceof ChildMessage.Failed failed) {
        throw failed.toException();
      } else if (message instanceof ChildMessage.Advanced advanced) {
        progress.accept(advanced.fraction());
      }
    }
  }

  @Override
  public void close() {
    exit.close();
    output.drain();
  }

  private static ServerSocketChannel listenInTemporaryFolder() throws IOException {
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    String name = "murmurlab-" + Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
    Path socket = Path.of(System.getProperty("java.io.tmpdir"), name).toAbsolutePath();
    try {
      return server.bind(UnixDomainSocketAddress.of(socket));
    } catch (SocketException e) {
      // A socket's path has at most about 100 bytes, so a deep folder leaves only Java's choice.
      return server.bind(null);
    }
  }

  private void send(Serializable request) {
    try {
      requests.writeObject(request);
      requests.reset();
      requests.flush();
    } catch (ObjectStreamException e) {
      throw new IllegalStateException("a request cannot be sent", e);
    } catch (IOException childIsGone) {
      // The wait for its answer finds out why.
    }
  }

  private ChildMessage nextMessage() {
    for (long polls = 0; polls < ((long) patience + GRACE) * POLLS_A_SECOND; polls++) {
      // Asked first, so that a message sent just before the end is still read.
      boolean ended = !child.isAlive();
      ChildMessage message = poll();
      if (message != null) {
        return message;
      }
      if (ended) {
        throw started
            ? new HashFailedException(output.causeOfDeath(child.exitValue()))
            : new MachineException(
                "cannot start a JVM for the hash: it ended with status " + child.exitValue());
      }
    }
    throw started
        ? new HashFailedException("the hash hung, and its whole JVM with it")
        : new MachineException("cannot start a JVM for the hash: it does not answer");
  }

  private @Nullable ChildMessage poll() {
    try {
      return messages.poll(1000 / POLLS_A_SECOND, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while a hash was running");
    }
  }

  @SuppressWarnings("BanSerializableRead") // The filter admits only our own records.
  private void listen() {
    try (SocketChannel channel = server.accept()) {
      started = true;
      stopAccepting();
      ObjectInputStream in =
          new ObjectInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
      in.setObjectInputFilter(
          ObjectInputFilter.Config.createFilter("dev.murmurlab.**;java.lang.*;!*"));
      while (true) {
        messages.add((ChildMessage) in.readObject());
      }
    } catch (InvalidClassException | ClassNotFoundException e) {
      messages.add(ChildMessage.Failed.of(new IllegalStateException(e)));
    } catch (IOException childIsGone) {
      // The wait for its answer finds out why.
    }
  }

  private void kill() {
    List<ProcessHandle> itsOwn = child.descendants().toList();
    // Through the handle, which leaves the pipe open for the child's last words.
    child.toHandle().destroyForcibly();
    itsOwn.forEach(ProcessHandle::destroyForcibly);
    child.onExit().join();
    stopAccepting();
  }

  private void stopAccepting() {
    socket.toFile().delete();
    try {
      server.close();
    } catch (IOException e) {
      throw new MachineException("close " + socket, e);
    }
  }

  private static int patience() {
    String text = System.getProperty(PATIENCE, Integer.toString(DEFAULT_PATIENCE));
    if (!text.matches("[1-9]\\d{0,8}")) {
      throw new InputException(
          "-D%s is %s, and must be a whole number of seconds, at least 1"
              .formatted(PATIENCE, MessageText.quote(text)));
    }
    return Integer.parseInt(text);
  }
}
