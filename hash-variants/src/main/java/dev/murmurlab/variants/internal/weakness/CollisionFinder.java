package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Collision;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Specializer;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Constructs two keys that collide under every seed. The constructions only propose pairs; a pair
 * is reported once the compiled hash agrees under thousands of seeds.
 */
public final class CollisionFinder {
  private static final int SEEDS_TO_VERIFY = 4096;
  private static final int SEEDS_TO_SCREEN = 12;
  private static final int MOST_OPENINGS = 8;

  /** What one construction may spend on running the hash: about a quarter of a second. */
  private static final long MOST_WORK = 1_000_000_000;

  /** The same for inverting the block mix, in nodes of its expressions. */
  private static final long MOST_INVERTED = 160_000;

  /** One word of a block, the others being zero. */
  private record Word(int index, long value) {}

  private final Program program;
  private final BlockLayout layout;
  private final KeyComparer keys;
  private final Stage start;
  private final Stage block;
  private long workLimit;
  private final List<WordMix> mixes;
  private final List<String> state;
  private final long[] seeds = new SplittableRandom(1).longs(SEEDS_TO_VERIFY).toArray();

  public CollisionFinder(Program program, Hash64 hash) {
    this.program = program;
    this.layout = program.layout();
    this.keys = new KeyComparer(program, hash);
    this.start = Specializer.forLength(program.start(), program.arithmetic(), 2 * layout.stride());
    this.block = Specializer.forLength(program.block(), program.arithmetic(), 2 * layout.stride());
    this.mixes = layout.words().stream().map(word -> WordMix.of(program, word)).toList();
    this.state = List.copyOf(program.neededBetweenBlocks());
  }

  public Optional<Collision> find() {
    return bounded(this::cancellingBlocks)
        .or(() -> bounded(this::erasingWord))
        .or(this::ignoredByte)
        .or(() -> bounded(this::tradedPlaces));
  }

  private Optional<Collision> bounded(Supplier<Optional<Collision>> construction) {
    workLimit = keys.work() + MOST_WORK;
    return construction.get();
  }

  private boolean hasTime() {
    return keys.work() < workLimit;
  }

  /**
   * A difference in the top bit survives a multiply unchanged. If a first block can put a known
   * difference into the state that way, a second block can take it out again.
   */
  private Optional<Collision> cancellingBlocks() {
    if (layout.stride() < layout.blockBytes()) {
      return Optional.empty();
    }
    long[] singleBits =
        LongStream.range(0, layout.width()).map(bit -> 1L << (layout.width() - 1 - bit)).toArray();
    List<Word> flips = wordsFor(singleBits);
    int openings = 0;
    for (Word opening : flips) {
      if (openings == MOST_OPENINGS || !hasTime()) {
        break;
      }
      Optional<long[]> difference = stateDifference(opening);
      if (difference.isPresent()) {
        openings++;
        List<Word> closings = new ArrayList<>(wordsFor(difference.get()));
        closings.addAll(flips);
        Optional<Collision> found = close(opening, closings);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private List<Word> wordsFor(long[] differences) {
    List<Word> words = new ArrayList<>();
    for (int i = 0; i < mixes.size(); i++) {
      int index = i;
      WordMix mix = mixes.get(i);
      long affordable =
          Math.max(1, MOST_INVERTED / MOST_OPENINGS / mixes.size() / Math.max(1, mix.size()));
      Arrays.stream(differences)
          .distinct()
          .limit(affordable)
          .forEach(
              difference ->
                  mix.wordFor(difference).ifPresent(value -> words.add(new Word(index, value))));
    }
    return words;
  }

  /** What the word changes in each state variable, if that is the same under every seed tried. */
  private Optional<long[]> stateDifference(Word word) {
    long[] first = stateDifference(word, seeds[0]);
    boolean steady =
        IntStream.range(1, SEEDS_TO_SCREEN)
            .allMatch(i -> Arrays.equals(first, stateDifference(word, seeds[i])));
    return steady ? Optional.of(first) : Optional.empty();
  }

  private long[] stateDifference(Word word, long seed) {
    Arithmetic arithmetic = program.arithmetic();
    Map<String, Long> plain = new HashMap<>();
    plain.put(Program.SEED, seed & arithmetic.mask());
    plain.put(Program.LENGTH, 2L * layout.stride());
    run(start, plain);
    Map<String, Long> changed = new HashMap<>(plain);
    changed.put(layout.words().get(word.index()), word.value());
    run(block, plain);
    run(block, changed);
    return state.stream()
        .mapToLong(name -> plain.getOrDefault(name, 0L) ^ changed.getOrDefault(name, 0L))
        .toArray();
  }

  private void run(Stage stage, Map<String, Long> values) {
    for (Assignment step : stage.assignments()) {
      values.put(
          step.target(),
          program.arithmetic().evaluate(step.value(), name -> values.getOrDefault(name, 0L)));
    }
  }

  /** Tries each closing word, alone and beside one in another place of the second block. */
  private Optional<Collision> close(Word opening, List<Word> closings) {
    // A further byte makes the second block a block, where the last one would be the tail.
    for (int length : new int[] {2 * layout.stride(), 2 * layout.stride() + 1}) {
      byte[] zeros = new byte[length];
      byte[] opened = with(zeros, 0, opening);
      for (Word closing : closings) {
        if (!hasTime()) {
          break;
        }
        byte[] closed = with(opened, 1, closing);
        Optional<Collision> found =
            Stream.concat(
                    Stream.of(closed),
                    closings.stream()
                        .filter(other -> other.index() > closing.index())
                        .map(other -> with(closed, 1, other)))
                .flatMap(key -> verified(zeros, key).stream())
                .findFirst();
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** A word that makes one factor of a product zero erases the other factor, seed and all. */
  private Optional<Collision> erasingWord() {
    Set<Long> values = new LinkedHashSet<>(List.of(0L));
    for (Stage stage : program.stages()) {
      stage
          .parts()
          .filter(Constant.class::isInstance)
          .map(part -> ((Constant) part).value())
          .forEach(value -> values.addAll(List.of(value, -value)));
    }
    byte[] zeros = new byte[2 * Math.max(layout.stride(), layout.blockBytes())];
    int words = layout.words().size();
    for (long value : values) {
      for (int erasing = 0; erasing < words && hasTime(); erasing++) {
        byte[] key = with(zeros, 1, new Word(erasing, value));
        for (int erased = 0; erased < 2 * words; erased++) {
          Optional<Collision> found =
              verified(key, with(key, erased / words, new Word(erased % words, 1)));
          if (found.isPresent()) {
            return found;
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Factors or lanes trade places, if the words that do it under one seed do it under all. */
  private Optional<Collision> tradedPlaces() {
    for (int length : Rewrites.lengths(program)) {
      GraphSolver solver = new GraphSolver(Rewrites.WORK_A_LENGTH);
      for (Rewrite rewrite : Rewrites.of(program, length)) {
        Optional<Collision> found =
            rewrite
                .under(seeds[0], solver)
                .flatMap(
                    pair ->
                        verified(
                            HexFormat.of().parseHex(pair.first()),
                            HexFormat.of().parseHex(pair.second())));
        if (found.isPresent() || !hasTime()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Collision> ignoredByte() {
    if (layout.stride() <= layout.blockBytes()) {
      return Optional.empty();
    }
    byte[] key = new byte[layout.loopThreshold()];
    key[layout.blockBytes()] = 1;
    return verified(new byte[key.length], key);
  }

  private byte[] with(byte[] key, int blockIndex, Word word) {
    byte[] changed = key.clone();
    int at = blockIndex * layout.stride() + word.index() * layout.wordBytes();
    for (int i = 0; i < layout.wordBytes(); i++) {
      changed[at + i] = (byte) (word.value() >>> (8 * i));
    }
    return changed;
  }

  private Optional<Collision> verified(byte[] first, byte[] second) {
    if (Arrays.equals(first, second)) {
      return Optional.empty();
    }
    for (long seed : seeds) {
      if (!keys.collide(first, second, seed)) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new Collision(HexFormat.of().formatHex(first), HexFormat.of().formatHex(second)));
  }
}
