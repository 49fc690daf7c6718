package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.variants.Collision;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.weakness.Rewrite.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongBinaryOperator;

/**
 * Proposes pairs that may collide under many seeds. A {@link Rewrite} gives a pair for each seed,
 * and this looks for the pair that the most seeds give.
 */
public final class SuspectFinder {
  /** Among so many seeds, an offset that has a million values comes up twice. */
  private static final int SEEDS = 4096;

  /** Two lanes of two words. The offsets of later blocks depend on the earlier moves. */
  private static final int MOVES_OF_A_BLOCK = 4;

  private static final int VOTERS = 127;
  private static final int MOST_SUSPECTS = 170;

  /** For comparing offsets at all lengths together, in nodes computed: about 0.15 s. */
  private static final long MOST_WORK = 24_000_000;

  /** Counting offsets costs about so many nodes for each seed. */
  private static final int WORK_OF_A_COUNT = 10;

  /** How many seeds a pair needs before its promise shows, the most first. */
  private enum Need {
    LUCKY_CARRIES,
    RECURRING_OFFSET,
    SAME_UNDER_ALL,
    KNOWN_SEED
  }

  private record Suspect(Need need, Collision keys) {}

  private final long[] seeds = new SplittableRandom(1).longs(SEEDS).toArray();
  private final List<Suspect> suspects = new ArrayList<>();
  private long work;

  private SuspectFinder() {}

  /** The pairs, with those first that need the most seeds, and then the shorter. */
  public static List<Collision> find(Program program) {
    SuspectFinder finder = new SuspectFinder();
    for (int length : Rewrites.lengths(program)) {
      finder.examine(Rewrites.of(program, length));
    }
    return finder.suspects.stream()
        .sorted(Comparator.comparing(Suspect::need))
        .map(Suspect::keys)
        .filter(keys -> !keys.first().equals(keys.second()))
        .distinct()
        .limit(MOST_SUSPECTS)
        .toList();
  }

  private void examine(List<Rewrite> rewrites) {
    GraphSolver solver = new GraphSolver(Rewrites.WORK_A_LENGTH);
    List<Rewrite> unsteady = new ArrayList<>();
    for (Rewrite rewrite : rewrites) {
      Optional<Collision> keys = rewrite.under(0, solver);
      if (keys.isEmpty()) {
        continue;
      }
      if (rewrite.under(seeds[0], solver).equals(keys)) {
        add(rewrite.byLuck() ? Need.LUCKY_CARRIES : Need.SAME_UNDER_ALL, keys);
      } else {
        add(Need.KNOWN_SEED, keys);
        unsteady.add(rewrite);
      }
    }
    // An offset is what a move adds or XORs to its node. Any one key shows how it varies.
    long[][] values = {};
    GraphSolver second = new GraphSolver(Rewrites.WORK_A_LENGTH);
    for (Rewrite rewrite : unsteady) {
      if (values.length == 0) {
        work += (long) SEEDS * rewrite.graph().size();
      }
      work += 2L * SEEDS * WORK_OF_A_COUNT;
      if (work > MOST_WORK) {
        return;
      }
      if (values.length == 0) {
        byte[] zeros = new byte[rewrite.graph().length];
        values =
            Arrays.stream(seeds)
                .mapToObj(seed -> rewrite.graph().values(zeros, seed))
                .toArray(long[][]::new);
      }
      long mask = rewrite.graph().arithmetic.mask();
      LongBinaryOperator xor = (wanted, had) -> wanted ^ had;
      LongBinaryOperator minus = (wanted, had) -> (wanted - had) & mask;
      if (isBiased(offsets(rewrite, 1, values, xor), rewrite.graph().arithmetic.width())) {
        add(Need.RECURRING_OFFSET, majority(rewrite, second));
      }
      for (LongBinaryOperator offset : List.of(xor, minus)) {
        commonest(offsets(rewrite, MOVES_OF_A_BLOCK, values, offset))
            .ifPresent(at -> add(Need.RECURRING_OFFSET, rewrite.under(seeds[at], second)));
      }
    }
  }

  private void add(Need need, Optional<Collision> keys) {
    keys.ifPresent(found -> suspects.add(new Suspect(need, found)));
  }

  /** Under each seed, the offsets of the first few moves, in one word. */
  private static long[] offsets(
      Rewrite rewrite, int most, long[][] values, LongBinaryOperator offset) {
    List<Move> moves = rewrite.toFirst().isEmpty() ? rewrite.toSecond() : rewrite.toFirst();
    long[] offsets = new long[values.length];
    for (int i = 0; i < Math.min(most, moves.size()); i++) {
      Move move = moves.get(i);
      for (int seed = 0; seed < offsets.length; seed++) {
        long value =
            offset.applyAsLong(rewrite.wanted(move, values[seed]), values[seed][move.node()]);
        offsets[seed] = offsets[seed] * 31 + value;
      }
    }
    return offsets;
  }

  /** Whether two seeds' offsets differ in clearly fewer than half of their bits. */
  private static boolean isBiased(long[] offsets, int width) {
    long differing = 0;
    for (int i = 1; i < offsets.length; i++) {
      differing += Long.bitCount(offsets[i] ^ offsets[i - 1]);
    }
    return differing < 0.45 * width * offsets.length;
  }

  /** The place of the value that occurs most often, if any occurs twice. */
  private static Optional<Integer> commonest(long[] offsets) {
    Map<Long, Integer> counts = new HashMap<>(2 * offsets.length);
    Optional<Integer> best = Optional.empty();
    int most = 1;
    for (int i = 0; i < offsets.length; i++) {
      int count = counts.merge(offsets[i], 1, Integer::sum);
      if (count > most) {
        most = count;
        best = Optional.of(i);
      }
    }
    return best;
  }

  /** The keys whose every bit is the one that most seeds ask for. */
  private Optional<Collision> majority(Rewrite rewrite, GraphSolver solver) {
    List<Collision> all =
        Arrays.stream(seeds, 0, VOTERS)
            .mapToObj(seed -> rewrite.under(seed, solver))
            .flatMap(Optional::stream)
            .toList();
    return all.size() < VOTERS
        ? Optional.empty()
        : Optional.of(
            new Collision(
                majority(all.stream().map(Collision::first).toList()),
                majority(all.stream().map(Collision::second).toList())));
  }

  private static String majority(List<String> inHex) {
    List<byte[]> keys = inHex.stream().map(HexFormat.of()::parseHex).toList();
    byte[] result = new byte[keys.get(0).length];
    for (int bit = 0; bit < result.length * Byte.SIZE; bit++) {
      int ones = 0;
      for (byte[] key : keys) {
        ones += key[bit / Byte.SIZE] >> (bit % Byte.SIZE) & 1;
      }
      result[bit / Byte.SIZE] |= (byte) (2 * ones > keys.size() ? 1 << (bit % Byte.SIZE) : 0);
    }
    return HexFormat.of().formatHex(result);
  }
}
