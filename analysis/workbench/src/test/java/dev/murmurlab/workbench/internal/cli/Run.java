package dev.murmurlab.workbench.internal.cli;

import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import dev.murmurlab.workbench.internal.lab.Workers;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import picocli.CommandLine;

/** What one command, run in this JVM, returned and printed. */
public record Run(int status, String out, String err) {
  public static Run of(Object... arguments) {
    return on(LocalWorkers::new, arguments);
  }

  public static Run on(Workers.Factory workers, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    CommandLine line =
        Murmurlab.commandLine(workers).setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
    int status =
        line.execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }
}
