package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.plan.RunSeeds;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.run.HeapShare;
import dev.murmurlab.battery.internal.run.RunScope;
import dev.murmurlab.battery.internal.run.TrialRunner;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Judges hash functions. An ideal hash fails at most one run in 10,000, and the same seed gives the
 * same findings on any number of threads. Immutable and thread-safe.
 *
 * <pre>{@code
 * Judgement judgement = Battery.of(Profile.QUICK).run(TestedHash.of(MyHash::hash));
 * judgement.failures().forEach(failure -> System.out.println(failure.summary()));
 * }</pre>
 */
public final class Battery {
  private final Profile profile;
  private final long seed;
  private final OptionalLong hashSeed;
  private final int threads;
  private final @Nullable UserKeys keys;
  private final DoubleConsumer progress;
  private final RunScope scope;
  private final HeapShare heap;

  private Battery(
      Profile profile,
      long seed,
      OptionalLong hashSeed,
      int threads,
      @Nullable UserKeys keys,
      DoubleConsumer progress,
      RunScope scope,
      HeapShare heap) {
    this.profile = Objects.requireNonNull(profile, "profile");
    this.seed = seed;
    this.hashSeed = hashSeed;
    this.threads = threads;
    this.keys = keys;
    this.progress = Objects.requireNonNull(progress, "progress");
    this.scope = scope;
    this.heap = heap;
  }

  /** A battery that runs all of a profile with seed 0, on all cores. */
  public static Battery of(Profile profile) {
    int cores = Runtime.getRuntime().availableProcessors();
    RunScope all = new RunScope(Set.of(), Set.of(), false);
    return new Battery(
        profile, 0, OptionalLong.empty(), cores, null, done -> {}, all, new HeapShare());
  }

  /** Draws the random keys and the hash's seeds from another seed. */
  public Battery withSeed(long seed) {
    return new Battery(profile, seed, hashSeed, threads, keys, progress, scope, heap);
  }

  /**
   * Judges the hash under this one seed, as a program that has fixed its seed uses it. The checks
   * that vary the seed are left out. Bits beyond the hash's seed width are passed as zero.
   */
  public Battery withHashSeed(long hashSeed) {
    return new Battery(
        profile, seed, OptionalLong.of(hashSeed), threads, keys, progress, scope, heap);
  }

  /** Uses that many threads. With one, the hash is called only on the thread that runs it. */
  public Battery withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return new Battery(profile, seed, hashSeed, threads, keys, progress, scope, heap);
  }

  /** Adds the key set {@code user}. */
  public Battery withKeys(UserKeys keys) {
    Objects.requireNonNull(keys, "keys");
    return new Battery(profile, seed, hashSeed, threads, keys, progress, scope, heap);
  }

  /** Reports the fraction done, rising to 1, on the thread that called {@link #run}. */
  public Battery withProgress(DoubleConsumer progress) {
    return new Battery(profile, seed, hashSeed, threads, keys, progress, scope, heap);
  }

  /**
   * Runs only the named checks on the named key sets; an empty set means all. The findings are
   * those that the whole run gives for them.
   *
   * @throws IllegalArgumentException if a name is unknown
   */
  public Battery only(Set<String> checks, Set<String> keySets) {
    requireKnown("check", checks, Arrays.stream(Check.values()).map(Check::label).toList());
    List<KeySetTrial> trials =
        TrialPlan.of(
            Effort.of(profile),
            new RunSeeds(seed, Long.SIZE, OptionalLong.empty()),
            UserKeys.builder().build().stored());
    requireKnown("key set", keySets, trials.stream().map(KeySetTrial::keys).sorted().toList());
    RunScope narrowed = new RunScope(Set.copyOf(checks), Set.copyOf(keySets), scope.untilFailure());
    return new Battery(profile, seed, hashSeed, threads, keys, progress, narrowed, heap);
  }

  /**
   * Ends a run after the first key set with a failure. The cheap, sharp ones come first, and the
   * findings are the start of the whole run's, on any number of threads.
   */
  public Battery stoppingAtFirstFailure() {
    RunScope stopping = new RunScope(scope.checks(), scope.keySets(), true);
    return new Battery(profile, seed, hashSeed, threads, keys, progress, stopping, heap);
  }

  /**
   * Judges a hash. No thread that it started is left running, however it ends.
   *
   * @throws TestedHashException if the hash throws, with that as its cause
   * @throws IllegalArgumentException if {@link #only} left nothing to run, or the heap is too small
   * @throws CancellationException if the thread is interrupted
   * @throws RuntimeException of no narrower class, for a fault in the battery itself
   */
  public Judgement run(TestedHash hash) {
    return run(Effort.of(profile), hash);
  }

  /**
   * Looks for gross faults, in about 10 ms on the calling thread, and stops at the first. It is for
   * racing candidates: a failure is as sure as any, but a pass says little. Of this battery's
   * settings it uses only the two seeds. It throws what {@link #run} throws.
   */
  public Judgement glance(TestedHash hash) {
    RunScope stopping = new RunScope(Set.of(), Set.of(), true);
    return new Battery(profile, seed, hashSeed, 1, null, done -> {}, stopping, heap)
        .run(Effort.GLANCE, hash);
  }

  private Judgement run(Effort effort, TestedHash hash) {
    List<KeySetTrial> plan =
        TrialPlan.of(
            effort,
            new RunSeeds(seed, hash.seedWidth(), hashSeed),
            keys == null ? null : keys.stored());
    return new Judgement(new TrialRunner(scope, threads, heap, progress).run(plan, hash));
  }

  private static void requireKnown(String kind, Set<String> names, List<String> known) {
    for (String name : names.stream().sorted().toList()) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            "unknown " + kind + " '" + name + "'; the known ones are " + String.join(", ", known));
      }
    }
  }
}
