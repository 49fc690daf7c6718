package dev.murmurlab.workbench.internal.timing.loop;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Asks the JVM what it is compiling, as {@code jcmd Compiler.queue} does. */
final class JitQueue {
  private JitQueue() {}

  /** Whether no method is being compiled or waits to be. Only HotSpot tells; others seem idle. */
  static boolean isEmpty() {
    try {
      return !listing().contains("::");
    } catch (JMException notHotSpot) {
      return true;
    }
  }

  /** The compiles in hand and the queues, with each method as {@code Class::name}. */
  static String listing() throws JMException {
    ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
    return (String)
        ManagementFactory.getPlatformMBeanServer().invoke(commands, "compilerQueue", null, null);
  }
}
