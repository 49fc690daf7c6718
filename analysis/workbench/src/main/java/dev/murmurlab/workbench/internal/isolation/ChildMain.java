package dev.murmurlab.workbench.internal.isolation;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.workbench.internal.blame.Blame;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/**
 * The main class of a child JVM. It reads a service and then questions from standard input, and
 * answers through a socket, since a hash may print what it likes. The end of its input means that
 * the parent has finished or died, and ends the child at once.
 */
final class ChildMain {
  private final ObjectOutputStream parent;
  private final BlockingQueue<Object> requests = new LinkedBlockingQueue<>();
  private final HangWatch watch = new HangWatch();

  private ChildMain(ObjectOutputStream parent) {
    this.parent = parent;
  }

  /** Takes the socket's path, and the seconds after which a call counts as hung. */
  public static void main(String[] args) throws IOException {
    System.setIn(InputStream.nullInputStream());
    SocketChannel socket = SocketChannel.open(UnixDomainSocketAddress.of(args[0]));
    ChildMain child =
        new ChildMain(
            new ObjectOutputStream(new BufferedOutputStream(Channels.newOutputStream(socket))));
    child.tell(new ChildMessage.Alive());
    new Thread(child::listen, "murmurlab-listener").start();
    new Thread(() -> child.watchForHang(Integer.parseInt(args[1])), "murmurlab-watch").start();
    try {
      child.serve();
    } catch (Throwable failure) {
      child.tell(ChildMessage.Failed.of(failure));
    }
  }

  @SuppressWarnings({"unchecked", "InfiniteLoopStatement"}) // ChildSession sends nothing else.
  private void serve() {
    var service = (HashService<Serializable, Serializable>) nextRequest();
    Function<Serializable, Serializable> answers =
        service.start(watch, fraction -> tell(new ChildMessage.Advanced(fraction)));
    while (true) {
      tell(new ChildMessage.Answered(answers.apply((Serializable) nextRequest())));
    }
  }

  private Object nextRequest() {
    return Uninterruptibles.takeUninterruptibly(requests);
  }

  @SuppressWarnings("BanSerializableRead") // The stream is a pipe from our own parent.
  private void listen() {
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)))) {
      while (true) {
        requests.add(in.readObject());
      }
    } catch (EOFException parentIsGone) {
      end();
    } catch (Throwable failure) {
      tell(ChildMessage.Failed.of(new IllegalStateException(failure)));
      end();
    }
  }

  /** Counts looks and not the clock, so a machine that was suspended blames no hash. */
  private void watchForHang(int patience) {
    for (int stalled = 0; ; ) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
      tell(new ChildMessage.Alive());
      Optional<StackTraceElement> place = watch.look();
      stalled = place.isPresent() ? stalled + 1 : 0;
      if (stalled == patience) {
        String where =
            place
                .filter(frame -> !frame.getClassName().contains(".internal.foreign."))
                .map(frame -> " at " + frame)
                .orElse("");
        tell(
            new ChildMessage.Failed(
                Blame.HASH, "the hash hung: no call returned for " + patience + " s" + where));
      }
    }
  }

  private synchronized void tell(ChildMessage message) {
    // A hash may leave its thread interrupted, which would close the socket.
    Thread.interrupted();
    try {
      parent.writeObject(message);
      parent.reset();
      parent.flush();
    } catch (IOException parentIsGone) {
      end();
    }
  }

  private static void end() {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
