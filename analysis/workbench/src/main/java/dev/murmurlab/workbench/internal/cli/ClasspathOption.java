package dev.murmurlab.workbench.internal.cli;

import dev.murmurlab.workbench.internal.candidate.Candidates;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The option of every command that can run a user's Java method. */
final class ClasspathOption {
  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description = "The folders and jars that hold a java:CLASS#METHOD.")
  private String classpath = "";

  Candidates candidates() {
    return new Candidates(classpath);
  }

  /** The names, followed by this option as it was given. */
  List<String> arguments(List<String> names) {
    return classpath.isEmpty()
        ? names
        : Stream.concat(names.stream(), Stream.of("--classpath", classpath)).toList();
  }
}
