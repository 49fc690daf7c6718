package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.variants.Collision;
import dev.murmurlab.variants.internal.weakness.ValueGraph.Goal;
import dev.murmurlab.variants.internal.weakness.ValueGraph.Place;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * A way to make two keys that may collide under a known seed. It threatens an unknown seed as far
 * as different seeds lead to the same two keys.
 *
 * @param counting whether the base key's bytes count up, so that its words differ; if not, they are
 *     0
 * @param toFirst makes the first key from the base
 * @param toSecond makes the second key from the first
 * @param byLuck whether the keys still collide only if carries fall right
 */
record Rewrite(
    ValueGraph graph, boolean counting, List<Move> toFirst, List<Move> toSecond, boolean byLuck) {

  /** What a value becomes. */
  enum Turn {
    SAME,
    NEGATED,
    COMPLEMENTED,
    ZERO,
    NUDGED;

    long of(long value) {
      return switch (this) {
        case SAME -> value;
        case NEGATED -> -value;
        case COMPLEMENTED -> ~value;
        case ZERO -> 0;
        case NUDGED -> value ^ 2;
      };
    }
  }

  /** Sets a word so that {@code node} gets the value that {@code source} had, turned. */
  record Move(Place word, int node, int source, Turn turn) {}

  /** The keys for a seed, if their words can be solved for. */
  Optional<Collision> under(long seed, GraphSolver solver) {
    byte[] base = new byte[graph.length];
    for (int i = 0; counting && i < base.length; i++) {
      base[i] = (byte) (i + i / 256);
    }
    HexFormat hex = HexFormat.of();
    return apply(toFirst, base, seed, solver)
        .flatMap(
            first ->
                apply(toSecond, first, seed, solver)
                    .map(second -> new Collision(hex.formatHex(first), hex.formatHex(second))));
  }

  /** What a move asks of its node, given the values before any move. */
  long wanted(Move move, long[] values) {
    return move.turn().of(values[move.source()]) & graph.arithmetic.mask();
  }

  private Optional<byte[]> apply(List<Move> moves, byte[] key, long seed, GraphSolver solver) {
    if (moves.isEmpty() || solver.isExhausted()) {
      return moves.isEmpty() ? Optional.of(key) : Optional.empty();
    }
    long[] before = graph.values(key, seed);
    byte[] changed = key.clone();
    for (Move move : moves) {
      List<Goal> goal = List.of(new Goal(move.node(), wanted(move, before)));
      Optional<Long> word =
          solver.solve(graph, changed, seed, move.word().node(), goal).stream().findFirst();
      if (word.isEmpty()) {
        return Optional.empty();
      }
      for (int i = 0; i < move.word().bytes(); i++) {
        changed[move.word().offset() + i] = (byte) (word.get() >>> (Byte.SIZE * i));
      }
    }
    return Optional.of(changed);
  }
}
