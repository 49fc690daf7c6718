package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.plan.MixerPlan;
import dev.murmurlab.battery.internal.plan.OneLengthPlan;
import dev.murmurlab.battery.internal.plan.RunSeeds;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.run.Gallery;
import dev.murmurlab.battery.internal.run.HeapShare;
import dev.murmurlab.battery.internal.run.Ladder;
import dev.murmurlab.battery.internal.run.RunScope;
import dev.murmurlab.battery.internal.run.Rung;
import dev.murmurlab.battery.internal.run.TrialRunner;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges hash functions and mixers. An ideal hash fails at most one run in 10,000, and the same
 * seed gives the same findings on any number of threads. Immutable and thread-safe.
 *
 * <pre>{@code
 * Judgement judgement = Battery.of(Profile.QUICK).run(TestedHash.of(MyHash::hash));
 * judgement.failures().forEach(failure -> System.out.println(failure.summary()));
 * }</pre>
 */
public final class Battery {
  private final Settings settings;
  private final HeapShare heap;

  /** Changed only before a battery takes it, whose final field then publishes it safely. */
  private static final class Settings {
    Effort effort;
    long seed;
    OptionalLong hashSeed = OptionalLong.empty();
    int threads = Runtime.getRuntime().availableProcessors();
    @Nullable UserKeys keys;
    OptionalInt keyLength = OptionalInt.empty();
    @Nullable Duration budget;
    DoubleConsumer progress = done -> {};
    RunScope scope = new RunScope(Set.of(), Set.of(), false, false);

    Settings(Effort effort) {
      this.effort = effort;
    }
  }

  private Battery(Settings settings, HeapShare heap) {
    this.settings = settings;
    this.heap = heap;
  }

  private Battery with(Consumer<Settings> change) {
    Settings copy = new Settings(settings.effort);
    copy.seed = settings.seed;
    copy.hashSeed = settings.hashSeed;
    copy.threads = settings.threads;
    copy.keys = settings.keys;
    copy.keyLength = settings.keyLength;
    copy.budget = settings.budget;
    copy.progress = settings.progress;
    copy.scope = settings.scope;
    change.accept(copy);
    return new Battery(copy, heap);
  }

  /** A battery that runs all of a profile with seed 0, on all cores. */
  public static Battery of(Profile profile) {
    Objects.requireNonNull(profile, "profile");
    return new Battery(new Settings(Effort.of(profile)), new HeapShare());
  }

  /** Draws the random keys and the hash's seeds from another seed. */
  public Battery withSeed(long seed) {
    return with(next -> next.seed = seed);
  }

  /**
   * Judges the hash under this one seed, as a program that has fixed its seed uses it. The checks
   * that vary the seed are left out. Bits beyond the hash's seed width are passed as zero.
   */
  public Battery withHashSeed(long hashSeed) {
    return with(next -> next.hashSeed = OptionalLong.of(hashSeed));
  }

  /**
   * Uses that many threads. With one, the hash is never called from two threads at once and, unless
   * there is a budget, only on the thread that runs it.
   */
  public Battery withThreads(int threads) {
    if (threads < 1) {
      throw new RefusedRunException("threads must be at least 1, not " + threads);
    }
    return with(next -> next.threads = threads);
  }

  /** Adds the key set {@code user}, which a mixer does not get. */
  public Battery withKeys(UserKeys keys) {
    Objects.requireNonNull(keys, "keys");
    return with(next -> next.keys = keys);
  }

  /**
   * Judges a hash of fixed-size keys, and never calls it with another length. Your own keys must
   * have this length too, and so must a mixer's word.
   *
   * @throws IllegalArgumentException unless it is from 1 to 4,096 bytes
   */
  public Battery withKeyLength(int bytes) {
    if (bytes < 1 || bytes > OneLengthPlan.LONGEST) {
      throw new RefusedRunException(
          "a key length must be from 1 to " + OneLengthPlan.LONGEST + " bytes, not " + bytes);
    }
    return with(next -> next.keyLength = OptionalInt.of(bytes));
  }

  /** Reports the fraction done, rising to 1, on the thread that called {@link #run}. */
  public Battery withProgress(DoubleConsumer progress) {
    Objects.requireNonNull(progress, "progress");
    return with(next -> next.progress = progress);
  }

  /**
   * Doubles the profile's samples so many times or, for a negative number, halves them. The time
   * changes nearly in proportion, and so does the bound on the strength of a hash that passes.
   *
   * @throws IllegalArgumentException unless it is from −4 to 12 for {@code QUICK}, from −9 to 7 for
   *     {@code STANDARD}, or from −12 to 4 for {@code DEEP}
   */
  public Battery withDepth(int doublings) {
    return with(next -> next.effort = new Effort(next.effort.profile(), doublings));
  }

  /**
   * Runs the profile at one depth after another, until a check fails or the time is up, and gives
   * the judgement of the last. The first is about the size of {@code QUICK}, and is always
   * finished. The run ends sooner if no key set can grow. Memory stays within the profile's heap,
   * and all depths together keep the rate of false alarms.
   */
  public Battery withBudget(Duration budget) {
    if (budget.isNegative() || budget.isZero()) {
      throw new RefusedRunException("a budget must be more than zero, not " + budget);
    }
    return with(next -> next.budget = budget);
  }

  /**
   * Runs only the named checks on the named key sets; an empty set means all. The findings are
   * those that the whole run gives for them.
   *
   * @throws IllegalArgumentException if a name is unknown
   */
  public Battery only(Set<String> checks, Set<String> keySets) {
    requireKnown("check", checks, Arrays.stream(Check.values()).map(Check::label).toList());
    if (!keySets.isEmpty()) {
      requireKnown("key set", keySets, knownKeySets());
    }
    RunScope narrowed =
        new RunScope(Set.copyOf(checks), Set.copyOf(keySets), settings.scope.untilFailure(), false);
    return with(next -> next.scope = narrowed);
  }

  /**
   * Repeats one finding of the whole profile. Unlike {@link #only}, it keeps that run's scale of
   * strength.
   *
   * @throws IllegalArgumentException if a name is unknown
   */
  public Battery repeating(String check, String keySet) {
    return only(Set.of(check), Set.of(keySet))
        .with(
            next ->
                next.scope =
                    new RunScope(
                        next.scope.checks(),
                        next.scope.keySets(),
                        next.scope.untilFailure(),
                        true));
  }

  private List<String> knownKeySets() {
    RunSeeds seeds = new RunSeeds(settings.seed, Long.SIZE, OptionalLong.empty());
    return Stream.of(
            TrialPlan.of(settings.effort, seeds, UserKeys.builder().build().stored()),
            OneLengthPlan.of(settings.effort, seeds, Long.BYTES, null),
            new MixerPlan(settings.effort, settings.seed, Long.SIZE).trials())
        .flatMap(List::stream)
        .map(KeySetTrial::keys)
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * Ends a run after the first key set with a failure. The cheap, sharp ones come first, and the
   * findings are the start of the whole run's, on any number of threads. The strength of a hash
   * that fails is then only that on the key sets that ran, and may be too high.
   */
  public Battery stoppingAtFirstFailure() {
    return with(
        next ->
            next.scope =
                new RunScope(
                    next.scope.checks(), next.scope.keySets(), true, next.scope.asInWhole()));
  }

  /**
   * Judges a hash. No thread that it started is left running, however it ends.
   *
   * @throws TestedHashException if the hash throws, with that as its cause
   * @throws IllegalArgumentException if {@link #only} left nothing to run, a key has not the length
   *     that was set, or the heap is too small
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   * @throws RuntimeException of no narrower class, for a fault in the battery itself
   */
  public Judgement run(TestedHash hash) {
    TrialRunner runner = new TrialRunner(settings.scope, settings.threads, heap);
    Effort effort = settings.effort;
    Duration budget = settings.budget;
    Rung reached =
        budget == null
            ? runner.run(effort, plan(effort, hash), hash, settings.progress)
            : new Ladder(runner, rung -> plan(rung, hash))
                .climb(effort, hash, budget, settings.progress);
    Gallery gallery = new Gallery(reached, hash);
    FlipBases fixed =
        effort.isGlance() || settings.keyLength.orElse(wordBytes(hash)) != wordBytes(hash)
            ? null
            : TrialPlan.fixedFlips(seeds(hash), wordBytes(hash));
    return new Judgement(reached, gallery.figures(fixed));
  }

  /**
   * Looks for gross faults, in about 10 ms on the calling thread, and stops at the first. It is for
   * racing candidates: a failure is as sure as any, but a pass says little. Of this battery's
   * settings it uses only the two seeds and the key length. It throws what {@link #run} throws.
   */
  public Judgement glance(TestedHash hash) {
    Settings glance = new Settings(Effort.GLANCE);
    glance.seed = settings.seed;
    glance.hashSeed = settings.hashSeed;
    glance.keyLength = settings.keyLength;
    glance.threads = 1;
    return new Battery(glance, heap).stoppingAtFirstFailure().run(hash);
  }

  private List<KeySetTrial> plan(Effort effort, TestedHash hash) {
    OptionalInt length = settings.keyLength;
    if (hash.isMixer()) {
      if (length.orElse(wordBytes(hash)) != wordBytes(hash)) {
        throw new RefusedRunException(
            "the key length is "
                + length.getAsInt()
                + ", and the mixer takes words of "
                + wordBytes(hash)
                + " bytes");
      }
      return new MixerPlan(effort, settings.seed, hash.width()).trials();
    }
    StoredKeys keys = settings.keys == null ? null : settings.keys.stored();
    return length.isPresent()
        ? OneLengthPlan.of(effort, seeds(hash), length.getAsInt(), keys)
        : TrialPlan.of(effort, seeds(hash), keys);
  }

  private static int wordBytes(TestedHash hash) {
    return hash.isMixer() ? hash.width() / Byte.SIZE : Long.BYTES;
  }

  private RunSeeds seeds(TestedHash hash) {
    return new RunSeeds(settings.seed, hash.seedWidth(), settings.hashSeed);
  }

  private static void requireKnown(String kind, Set<String> names, List<String> known) {
    for (String name : names.stream().sorted().toList()) {
      if (!known.contains(name)) {
        throw new RefusedRunException(
            "unknown " + kind + " '" + name + "'; the known ones are " + String.join(", ", known));
      }
    }
  }
}
