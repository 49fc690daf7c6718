package dev.murmurlab.workbench.internal.cli.command;

import com.google.common.base.Stopwatch;
import dev.murmurlab.workbench.internal.lab.Progress;
import java.io.PrintWriter;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;

/** Shows progress on standard error: a bar on a terminal, and in a log a line a stage or minute. */
public final class TerminalProgress implements Progress, AutoCloseable {
  private static final int STEPS = 100;

  private final Supplier<PrintWriter> err;
  private @Nullable ProgressBar bar;

  public TerminalProgress(Supplier<PrintWriter> err) {
    this.err = err;
  }

  @Override
  public DoubleConsumer stage(String name) {
    end();
    if (!Ansi.AUTO.enabled()) {
      PrintWriter log = err.get();
      log.println(name + "...");
      Stopwatch silence = Stopwatch.createStarted();
      return done -> {
        if (silence.elapsed().toMinutes() > 0) {
          log.printf("%s: %.0f%%%n", name, 100 * done);
          silence.reset().start();
        }
      };
    }
    ProgressBar started =
        new ProgressBarBuilder()
            .setTaskName(name)
            .setInitialMax(STEPS)
            .setUpdateIntervalMillis(250)
            .continuousUpdate()
            .clearDisplayOnFinish()
            .build();
    bar = started;
    return done -> started.stepTo(Math.round(done * STEPS));
  }

  @Override
  public void close() {
    end();
  }

  /** Ends the last stage, and clears its bar for what is printed next. */
  public void end() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
