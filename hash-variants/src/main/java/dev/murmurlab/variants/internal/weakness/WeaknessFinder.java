package dev.murmurlab.variants.internal.weakness;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Weakness;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.weakness.ValueGraph.Goal;
import dev.murmurlab.variants.internal.weakness.ValueGraph.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Solves for the seeds and the words that zero a factor or the state. A zero is often harmless, as
 * in a Murmur, whose keys still hash apart. So the solver only proposes, and a value is reported
 * once the compiled hash is seen to lose bytes or lengths with it that it keeps without.
 */
public final class WeaknessFinder {
  private static final int MOST_OF_A_KIND = 3;
  private static final int MOST_PATHS = 12;
  private static final int MOST_BLOCKS = 16;
  private static final int MOST_SPARSE_WORDS = 24;
  private static final int SEVERAL_WORDS_LENGTH = 32;
  private static final int MOST_SOLVED_WORDS = 3;
  private static final int LONGEST_RUN_OF_LENGTHS = 64;
  private static final long ORDINARY_SEED = 0x2545f4914f6cdd1dL;

  /** What each kind may spend on running the hash: about a quarter of a second. */
  private static final long MOST_WORK = 1_000_000_000;

  /** How much is lost, the least first. */
  private enum Harm {
    SPARSE_KEYS_LOSE_THEIR_ORDER,
    ZERO_KEYS_LOSE_THEIR_LENGTH,
    SOME_KEYS_LOSE_BYTES,
    ALL_KEYS_LOSE_BYTES,
    ALL_IS_LOST
  }

  private record Found(Weakness weakness, Harm harm, int bytes) {
    static final Comparator<Found> WORST_FIRST =
        Comparator.comparing(Found::harm).thenComparingInt(Found::bytes).reversed();
  }

  private final Program program;
  private final int stride;
  private final long seedOfWords;
  private final KeyComparer keys;
  private final GraphSolver solver = new GraphSolver(20_000_000);
  private final SplittableRandom random = new SplittableRandom(1);

  private WeaknessFinder(Program program, Hash64 hash, long seedOfWords) {
    this.program = program;
    this.seedOfWords = seedOfWords;
    this.stride = program.layout().stride();
    this.keys = new KeyComparer(program, hash);
  }

  /**
   * The weaknesses of the whole hash or, if 128 bits have none, those of either half. Weak words
   * are sought under {@code seed}.
   */
  public static List<Weakness> find(Program program, Hash64 hash, long seed) {
    List<Weakness> whole = inAllBits(program, hash, seed);
    if (!whole.isEmpty() || !(hash instanceof Hash128 wide)) {
      return whole;
    }
    List<Weakness> first = inHalf(program, wide, 0, seed);
    return first.isEmpty() ? inHalf(program, wide, 1, seed) : first;
  }

  private static List<Weakness> inHalf(Program program, Hash128 wide, int half, long seedOfWords) {
    long[] words = new long[2];
    Hash64 word =
        (key, offset, length, seed) -> {
          wide.hash(key, offset, length, seed, words);
          return words[half];
        };
    String where = " That holds for the %s 64 bits.".formatted(half == 0 ? "first" : "last");
    return inAllBits(program, word, seedOfWords).stream()
        .map(w -> new Weakness(w.kind(), w.seed(), w.first(), w.second(), w.summary() + where))
        .toList();
  }

  private static List<Weakness> inAllBits(Program program, Hash64 hash, long seed) {
    return Stream.of(
            new WeaknessFinder(program, hash, seed).seeds(),
            new WeaknessFinder(program, hash, seed).words())
        .flatMap(found -> found.stream().sorted(Found.WORST_FIRST).limit(MOST_OF_A_KIND))
        .map(Found::weakness)
        .toList();
  }

  private boolean hasTime() {
    return keys.work() < MOST_WORK;
  }

  /** Lengths that between them take each path, and have from no block to three. */
  private List<Integer> lengths() {
    BlockLayout layout = program.layout();
    int block = layout.blockBytes();
    return Stream.concat(
            Stream.of(
                1, 3, 4, 8, 16, layout.wordBytes(), block, block + stride, block + 2 * stride),
            program.pathLengths().stream()
                .limit(MOST_PATHS)
                .map(Long::intValue)
                .flatMap(length -> Stream.of(length - 1, length)))
        .filter(length -> length > 0 && layout.blocks(length) <= MOST_BLOCKS)
        .distinct()
        .sorted()
        .toList();
  }

  private byte[] randomKey(int length) {
    byte[] key = new byte[length];
    random.nextBytes(key);
    return key;
  }

  private Collection<Found> seeds() {
    Map<Long, Found> worst = new LinkedHashMap<>();
    for (int length : lengths()) {
      for (long seed : proposedSeeds(length)) {
        Found earlier = worst.get(seed);
        if (hasTime() && (earlier == null || earlier.harm() != Harm.ALL_IS_LOST)) {
          harmOfSeed(seed, length)
              .ifPresent(
                  found -> worst.merge(seed, found, BinaryOperator.minBy(Found.WORST_FIRST)));
        }
      }
    }
    return worst.values();
  }

  private Set<Long> proposedSeeds(int length) {
    Set<Long> seeds = new LinkedHashSet<>();
    if (program.seedWidth() > 0 && !solver.isExhausted()) {
      ValueGraph graph = new ValueGraph(program, length);
      List<Goal> goals = new ArrayList<>(graph.erasingFactors());
      goals.addAll(graph.zeroStates());
      byte[] zeros = new byte[length];
      seeds.addAll(solver.solve(graph, zeros, 0, ValueGraph.seedNode(false), goals));
      solver
          .solve(graph, zeros, 0, ValueGraph.seedNode(true), goals)
          .forEach(high -> seeds.add(high << Integer.SIZE));
    }
    return seeds;
  }

  private Optional<Found> harmOfSeed(long seed, int length) {
    String under = "Under seed " + Literals.format(seed) + ", ";
    LostBytes lost = lostOnlyUnder(seed, randomKey(length));
    if (lost.count() == length) {
      return Optional.of(allLost(seed, lost, under));
    }
    if (lost.count() > 0 && lostOnlyUnder(seed, randomKey(length)).count() == lost.count()) {
      String summary =
          under
              + "the hash ignores %s of the bytes of every %s-byte key."
                  .formatted(lost.count(), length);
      return Optional.of(
          new Found(
              lost.as(Weakness.Kind.SEED, seed, summary), Harm.ALL_KEYS_LOSE_BYTES, lost.count()));
    }
    lost = lostOnlyUnder(seed, new byte[length]);
    if (lost.count() > 0) {
      String summary =
          under
              + "the hash ignores %s of the bytes of a %s-byte key whose others are zero."
                  .formatted(lost.count(), length);
      return Optional.of(
          new Found(
              lost.as(Weakness.Kind.SEED, seed, summary), Harm.SOME_KEYS_LOSE_BYTES, lost.count()));
    }
    byte[] zeros = new byte[length];
    byte[] longer = new byte[length + stride];
    if (keys.collide(zeros, longer, seed)
        && keys.collide(zeros, new byte[length + 2 * stride], seed)
        && !keys.collide(zeros, longer, ORDINARY_SEED)) {
      String summary =
          under
              + "the keys of %s, %s and %s zero bytes have one hash."
                  .formatted(length, length + stride, length + 2 * stride);
      Weakness weakness =
          new Weakness(
              Weakness.Kind.SEED,
              seed,
              HexFormat.of().formatHex(zeros),
              HexFormat.of().formatHex(longer),
              summary);
      return Optional.of(new Found(weakness, Harm.ZERO_KEYS_LOSE_THEIR_LENGTH, 0));
    }
    return orderLost(seed, length, under);
  }

  /**
   * A zero factor passes the other one on unmixed, so that a later word can stand in for an earlier
   * one. The keys tried are zeros with a 1 in one word or in two.
   */
  private Optional<Found> orderLost(long seed, int length, String under) {
    Map<Long, byte[]> seen = new HashMap<>();
    int word = program.layout().wordBytes();
    for (int last = 0; last < Math.min(length, MOST_SPARSE_WORDS * word); last += word) {
      for (int first = last; first >= 0; first -= word) {
        byte[] key = new byte[length];
        key[first] = 1;
        key[last] = 1;
        byte[] earlier = seen.putIfAbsent(keys.hash(key, seed)[0], key);
        if (earlier != null
            && keys.collide(earlier, key, seed)
            && !keys.collide(earlier, key, ORDINARY_SEED)) {
          String summary =
              under
                  + "a %s-byte key of zeros has the same hash with a 1 at offset %s as at %s."
                      .formatted(length, ones(earlier), ones(key));
          Weakness weakness =
              new Weakness(
                  Weakness.Kind.SEED,
                  seed,
                  HexFormat.of().formatHex(earlier),
                  HexFormat.of().formatHex(key),
                  summary);
          return Optional.of(new Found(weakness, Harm.SPARSE_KEYS_LOSE_THEIR_ORDER, 0));
        }
      }
    }
    return Optional.empty();
  }

  private static String ones(byte[] key) {
    return IntStream.range(0, key.length)
        .filter(at -> key[at] != 0)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" and "));
  }

  private LostBytes lostOnlyUnder(long seed, byte[] key) {
    LostBytes anyway = LostBytes.of(keys, key, ORDINARY_SEED, at -> true);
    return LostBytes.of(keys, key, seed, at -> !anyway.includes(at));
  }

  /** Says how far beyond the witness's length the loss goes. */
  private Found allLost(long seed, LostBytes witness, String under) {
    long[] hash = keys.hash(witness.key, seed);
    boolean oneHash = keys.collide(witness.key, new byte[0], seed);
    int longest = 0;
    while (longest < LONGEST_RUN_OF_LENGTHS
        && LostBytes.of(keys, randomKey(longest + 1), seed, at -> true).count() > longest) {
      oneHash &= keys.collide(witness.key, new byte[++longest], seed);
    }
    int length = witness.key.length;
    String lengths =
        longest > length || (longest == length && length > 1)
            ? "up to " + longest + " bytes"
            : length + (length == 1 ? " byte" : " bytes");
    String summary;
    if (longest >= length && !oneHash && longest > 1) {
      summary = "the hash of a key of " + lengths + " depends only on its length.";
    } else {
      boolean zero = hash[0] == 0 && hash[1] == 0;
      summary = "every key of " + lengths + (zero ? " hashes to 0." : " has the same hash.");
    }
    return new Found(
        witness.as(Weakness.Kind.SEED, seed, under + summary),
        Harm.ALL_IS_LOST,
        Math.max(longest, length));
  }

  /** A word is tried once, at its last place in the longest key, where it has the most to erase. */
  private Collection<Found> words() {
    Set<Long> tried = new HashSet<>();
    List<Found> all = new ArrayList<>();
    for (int length : Lists.reverse(lengths())) {
      if (solver.isExhausted()) {
        break;
      }
      ValueGraph graph = new ValueGraph(program, length);
      List<Goal> goals = graph.erasingFactors();
      byte[] key = randomKey(length);
      List<Place> places = goals.isEmpty() ? List.of() : Lists.reverse(graph.places());
      for (Place place : places) {
        for (long word : solver.solve(graph, key, seedOfWords, place.node(), goals)) {
          if (hasTime() && !tried.contains(word)) {
            harmOfWord(bytesOf(word, place.bytes()), place.offset(), length)
                .ifPresent(
                    found -> {
                      tried.add(word);
                      all.add(found);
                    });
          }
        }
      }
    }
    if (all.isEmpty()) {
      severalWords(SEVERAL_WORDS_LENGTH).ifPresent(all::add);
    }
    // Words that work at one place only come by the dozen, and one example tells their story.
    all.sort(Found.WORST_FIRST);
    long anywhere = all.stream().filter(found -> found.harm() == Harm.ALL_IS_LOST).count();
    return all.stream().limit(Math.max(1, anywhere)).toList();
  }

  /** Some words can take another out of a factor, which one more word then zeroes. */
  private Optional<Found> severalWords(int length) {
    GraphSolver own = new GraphSolver(10_000_000);
    ValueGraph graph = new ValueGraph(program, length);
    List<Goal> goals = graph.erasingFactors();
    List<byte[]> solved = List.of(randomKey(length));
    int anyway = LostBytes.of(keys, solved.get(0), seedOfWords, at -> true).count();
    for (int words = 1; words <= MOST_SOLVED_WORDS; words++) {
      solved =
          solved.stream()
              .flatMap(key -> solvedFrom(key, graph, goals, own).stream())
              .map(HexFormat.of()::formatHex)
              .distinct()
              .map(HexFormat.of()::parseHex)
              .toList();
      for (int i = 0; i < solved.size() && hasTime(); i++) {
        LostBytes lost = LostBytes.of(keys, solved.get(i), seedOfWords, at -> true);
        if (lost.count() > anyway) {
          String summary =
              (program.seedWidth() == 0
                      ? "A"
                      : "Under seed " + Literals.format(seedOfWords) + ", a")
                  + " %s-byte key with several words that were solved for loses %s of its other bytes."
                      .formatted(length, lost.count());
          return Optional.of(
              new Found(
                  lost.as(Weakness.Kind.WORD, seedOfWords, summary),
                  Harm.SOME_KEYS_LOSE_BYTES,
                  lost.count()));
        }
      }
    }
    return Optional.empty();
  }

  /** The key with each word that meets a goal in its place. */
  private List<byte[]> solvedFrom(
      byte[] key, ValueGraph graph, List<Goal> goals, GraphSolver with) {
    List<byte[]> solved = new ArrayList<>();
    for (Place place : graph.places()) {
      for (long word : with.solve(graph, key, seedOfWords, place.node(), goals)) {
        byte[] changed = key.clone();
        System.arraycopy(bytesOf(word, place.bytes()), 0, changed, place.offset(), place.bytes());
        solved.add(changed);
      }
    }
    return solved;
  }

  private static byte[] bytesOf(long word, int count) {
    return Arrays.copyOf(Longs.toByteArray(Long.reverseBytes(word)), count);
  }

  /** The key is a fresh one, so a word that suits only the key that it was solved in is dropped. */
  private Optional<Found> harmOfWord(byte[] word, int offset, int length) {
    LostBytes lost = lostWith(word, offset, length);
    if (lost.count() == 0) {
      return Optional.empty();
    }
    String under =
        program.seedWidth() == 0 ? "" : "Under seed " + Literals.format(seedOfWords) + ", ";
    String bytes = (word.length == 1 ? "the byte " : "the bytes ") + HexFormat.of().formatHex(word);
    int inBlock = offset % stride;
    boolean inAnyBlock =
        IntStream.of(1, 2)
            .allMatch(
                block ->
                    lostWith(
                            word,
                            block * stride + inBlock,
                            (block + 2) * stride + program.layout().blockBytes())
                        .includesAllBefore(block * stride));
    String summary;
    if (inAnyBlock) {
      String has =
          inBlock == 0 ? "starts with " + bytes : "has " + bytes + " at its offset " + inBlock;
      summary = "a block that " + has + " erases all before it.";
    } else {
      summary =
          "a %s-byte key with %s at offset %s loses %s of its other bytes."
              .formatted(length, bytes, offset, lost.count());
    }
    summary = under.isEmpty() ? "A" + summary.substring(1) : under + summary;
    return Optional.of(
        new Found(
            lost.as(Weakness.Kind.WORD, seedOfWords, summary),
            inAnyBlock ? Harm.ALL_IS_LOST : Harm.SOME_KEYS_LOSE_BYTES,
            lost.count()));
  }

  /** The bytes that a random key loses with the word in it, and keeps without. */
  private LostBytes lostWith(byte[] word, int offset, int length) {
    byte[] key = randomKey(length);
    LostBytes anyway = LostBytes.of(keys, key.clone(), seedOfWords, at -> true);
    System.arraycopy(word, 0, key, offset, word.length);
    return LostBytes.of(
        keys,
        key,
        seedOfWords,
        at -> !anyway.includes(at) && (at < offset || at >= offset + word.length));
  }
}
