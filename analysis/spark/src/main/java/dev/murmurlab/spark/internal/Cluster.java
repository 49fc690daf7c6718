package dev.murmurlab.spark.internal;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;

/**
 * The connection to Spark, made on first use, so that a command without jobs takes no executors.
 */
final class Cluster implements AutoCloseable {
  private @Nullable JavaSparkContext context;

  JavaSparkContext context() {
    if (context == null) {
      context = connect();
    }
    return context;
  }

  private static JavaSparkContext connect() {
    SparkConf settings =
        new SparkConf()
            // Jobs are records, which Kryo cannot write, and many clusters default to Kryo.
            .set("spark.serializer", JavaSerializer.class.getName())
            // At INFO, each generation of a search would log hundreds of lines.
            .setIfMissing("spark.log.level", "WARN");
    return new JavaSparkContext(settings);
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }
}
