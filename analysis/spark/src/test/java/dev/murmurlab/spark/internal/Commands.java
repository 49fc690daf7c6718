package dev.murmurlab.spark.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.cli.Murmurlab;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.spark.launcher.JavaModuleOptions;

/** Runs the command line in a JVM of its own, in {@code folder}: through Spark, or without it. */
record Commands(Path folder, int lastJitTier) {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** A command's exit status, and both of its output streams. */
  record Ended(int status, String output) {}

  Ended locally(String command) throws IOException, InterruptedException {
    return java(List.of("-cp", CLASS_PATH, Murmurlab.class.getName()), command);
  }

  /** Does what the spark-submit script does. Murmurlab's classes come from the shaded jar alone. */
  Ended submit(String sparkOptions, String command) throws IOException, InterruptedException {
    String spark =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(CLASS_PATH)
            .filter(entry -> new File(entry).getName().matches("(?!murmurlab).*\\.jar"))
            .collect(joining(File.pathSeparator));
    List<String> words = new ArrayList<>(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    words.addAll(List.of("-cp", spark, "org.apache.spark.deploy.SparkSubmit"));
    words.addAll(List.of("--master", "local[2]", "--conf", "spark.ui.enabled=false"));
    words.addAll(List.of(sparkOptions.split(" ")));
    words.add(System.getProperty("submit.jar"));
    return java(words, command);
  }

  private Ended java(List<String> start, String command) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-Xmx2g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=" + lastJitTier));
    words.addAll(start);
    words.addAll(List.of(command.split(" ")));
    Path output = Files.createTempFile(folder, "output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    Process process = builder.start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
      return new Ended(process.exitValue(), Files.readString(output));
    } finally {
      process.destroyForcibly();
    }
  }
}
