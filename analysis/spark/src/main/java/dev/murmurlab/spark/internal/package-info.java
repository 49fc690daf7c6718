/** Runs the command line through spark-submit, with its evaluations on the executors. */
@NullMarked
package dev.murmurlab.spark.internal;

import org.jspecify.annotations.NullMarked;
