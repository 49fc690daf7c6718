package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.UserKeys;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a job finds where it runs.
 *
 * @param keys the user's keys
 * @param threads how many threads the job may use
 * @param progress takes the fraction of the job that is done
 */
public record JobContext(@Nullable UserKeys keys, int threads, DoubleConsumer progress) {
  /** A battery that uses this context's threads and, if asked, its keys. */
  public Battery battery(Profile profile, long seed, boolean withKeys) {
    Battery battery =
        Battery.of(profile).withSeed(seed).withThreads(threads).withProgress(progress);
    return withKeys && keys != null ? battery.withKeys(keys) : battery;
  }
}
