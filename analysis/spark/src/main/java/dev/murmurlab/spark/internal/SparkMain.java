package dev.murmurlab.spark.internal;

import dev.murmurlab.workbench.internal.cli.Murmurlab;

/** The main class for spark-submit. It takes the same commands and options as the launcher. */
public final class SparkMain {
  private SparkMain() {}

  /** Runs one command, and exits with its status. */
  public static void main(String[] args) {
    int status;
    try (Cluster cluster = new Cluster()) {
      status = Murmurlab.run(args, (keys, threads) -> new SparkWorkers(cluster, keys, threads));
    }
    System.exit(status);
  }
}
