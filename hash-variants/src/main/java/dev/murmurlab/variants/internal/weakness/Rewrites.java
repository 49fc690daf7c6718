package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.weakness.Rewrite.Move;
import dev.murmurlab.variants.internal.weakness.Rewrite.Turn;
import dev.murmurlab.variants.internal.weakness.ValueGraph.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists the rewrites of one length, from the operations whose operands can trade places: the two
 * factors of a product, and the terms of a sum or an XOR. The words that feed one such operand and
 * not the other are its lane.
 */
final class Rewrites {
  /** What solving the rewrites of one length may take: about 30 ms. */
  static final long WORK_A_LENGTH = 3_000_000;

  private static final int MOST_PATHS = 12;
  private static final int LONGEST_PATH = 1025;
  private static final int MOST_BLOCKS = 16;
  private static final int MOST_TERMS = 32;
  private static final int MOST_OF_A_KIND = 200;
  private static final Set<Operator> SUMS = Set.of(Operator.ADD, Operator.SUBTRACT, Operator.XOR);

  private final ValueGraph graph;
  private final List<Place> places;

  /** For each node, the seeds and reads that it depends on, by their nodes' numbers. */
  private final List<BitSet> inputs = new ArrayList<>();

  private final List<List<Integer>> consumers = new ArrayList<>();
  private final Set<List<Integer>> paired = new HashSet<>();
  private final Set<List<Move>> trades = new HashSet<>();
  private final List<Rewrite> ofLanes = new ArrayList<>();
  private final List<Rewrite> ofFactors = new ArrayList<>();

  private Rewrites(ValueGraph graph) {
    this.graph = graph;
    this.places = graph.places().stream().sorted(Comparator.comparingInt(Place::offset)).toList();
    for (int node = 0; node < graph.size(); node++) {
      inputs.add(new BitSet());
      consumers.add(new ArrayList<>());
    }
    places.forEach(place -> inputs.get(place.node()).set(place.node()));
    Stream.of(false, true).map(ValueGraph::seedNode).forEach(seed -> inputs.get(seed).set(seed));
    for (int node = 0; node < graph.size(); node++) {
      for (int operand : graph.operands(node).toArray()) {
        inputs.get(node).or(inputs.get(operand));
        consumers.get(operand).add(node);
      }
    }
  }

  /** Lengths that take each path, in whole words, so that few bytes are read twice. */
  static List<Integer> lengths(Program program) {
    BlockLayout layout = program.layout();
    int stride = layout.stride();
    return Stream.concat(
            Stream.of(8, 16, 32, stride, 2 * stride, 3 * stride),
            program.pathLengths().stream()
                .filter(length -> length <= LONGEST_PATH)
                .sorted(Comparator.reverseOrder())
                .limit(MOST_PATHS)
                .map(Long::intValue)
                .flatMap(
                    length ->
                        Stream.of(
                            length - 1,
                            roundUp(length, 16),
                            roundUp(2 * (length - 1), 16),
                            roundUp(length, stride) + stride)))
        .filter(length -> length > 1 && layout.blocks(length) <= MOST_BLOCKS)
        .distinct()
        .sorted()
        .toList();
  }

  /** A fold or a high half, which cannot be undone or regrouped. */
  private static boolean isWideProduct(Operator operator) {
    return operator.isFunction() && operator.isCommutative();
  }

  private static int roundUp(int length, int unit) {
    return (length + unit - 1) / unit * unit;
  }

  static List<Rewrite> of(Program program, int length) {
    Rewrites all = new Rewrites(new ValueGraph(program, length));
    IntStream.range(0, all.graph.size()).forEach(all::visit);
    return Stream.concat(all.ofLanes.stream(), all.ofFactors.stream()).toList();
  }

  private void visit(int node) {
    Operator operator = graph.operator(node).orElse(null);
    if (operator == null || !operator.isCommutative()) {
      return;
    }
    if (graph.isProduct(node) && ofFactors.size() < MOST_OF_A_KIND) {
      addFactors(graph.operands(node).get(0), graph.operands(node).get(1), operator);
    }
    List<Integer> terms = terms(node, operator);
    for (int i = 0; i < terms.size(); i++) {
      for (int j = i + 1; j < terms.size() && ofLanes.size() < MOST_OF_A_KIND; j++) {
        if (paired.add(List.of(terms.get(i), terms.get(j)))) {
          addLanes(terms.get(i), terms.get(j));
        }
      }
    }
  }

  /** The operands, and theirs where the order of the operations does not matter either. */
  private List<Integer> terms(int node, Operator operator) {
    BitSet open = new BitSet();
    graph.operands(node).forEach(open::set);
    List<Integer> terms = new ArrayList<>();
    for (int term = open.length() - 1;
        term >= 0 && terms.size() < MOST_TERMS;
        term = open.previousSetBit(term - 1)) {
      terms.add(0, term);
      if (!isWideProduct(operator) && graph.operator(term).orElse(null) == operator) {
        graph.operands(term).forEach(open::set);
      }
    }
    return terms;
  }

  /** The words that feed one node and not another, by offset. */
  private List<Place> lane(int node, int other) {
    return places.stream()
        .filter(place -> inputs.get(node).get(place.node()) && !inputs.get(other).get(place.node()))
        .toList();
  }

  /** Each factor is set through the word that is nearest to it. */
  private void addFactors(int x, int y, Operator operator) {
    Comparator<Place> nearness = Comparator.comparingInt(word -> consumers.get(word.node()).get(0));
    Place a = lane(x, y).stream().max(nearness).orElse(null);
    Place b = lane(y, x).stream().max(nearness).orElse(null);
    if (a == null || b == null) {
      return;
    }
    for (Turn turn : List.of(Turn.SAME, Turn.NEGATED)) {
      ofFactors.add(onCounting(List.of(new Move(a, x, y, turn), new Move(b, y, x, turn))));
    }
    ofFactors.add(onZeros(List.of(), both(a, x, b, y, Turn.NEGATED), false));
    if (operator == Operator.FOLD) {
      List<Move> complement = both(a, x, b, y, Turn.COMPLEMENTED);
      ofFactors.add(onZeros(List.of(), complement, true));
      // The nearer the factors are to each other's complement, the fewer carries must fall right.
      ofFactors.add(onZeros(List.of(new Move(b, y, x, Turn.COMPLEMENTED)), complement, true));
    }
    ofFactors.add(onZeros(List.of(new Move(a, x, x, Turn.ZERO)), nudge(b), false));
    ofFactors.add(onZeros(List.of(new Move(b, y, y, Turn.ZERO)), nudge(a), false));
  }

  private static List<Move> both(Place a, int x, Place b, int y, Turn turn) {
    return List.of(new Move(a, x, x, turn), new Move(b, y, y, turn));
  }

  private static List<Move> nudge(Place word) {
    return List.of(new Move(word, word.node(), word.node(), Turn.NUDGED));
  }

  /** Words trade in the order of their offsets, or crosswise within each two, as factors can. */
  private void addLanes(int x, int y) {
    List<Place> first = lane(x, y);
    List<Place> second = lane(y, x);
    if (first.isEmpty() || first.size() != second.size()) {
      return;
    }
    for (int cross = 0; cross <= 1 - first.size() % 2; cross++) {
      List<Move> moves = new ArrayList<>();
      for (int i = 0; i < first.size(); i++) {
        Place a = first.get(i);
        Place b = second.get(i ^ cross);
        int entryOfA = entry(a, x);
        int entryOfB = entry(b, y);
        moves.add(new Move(a, entryOfA, entryOfB, Turn.SAME));
        moves.add(new Move(b, entryOfB, entryOfA, Turn.SAME));
      }
      // A later block's words must allow for what the earlier ones have become.
      moves.sort(Comparator.comparingInt(Move::node));
      if (trades.add(moves)) {
        ofLanes.add(onCounting(moves));
      }
    }
  }

  /**
   * Where a word has entered its lane: after its own mixing, and after what is added or XORed to it
   * next. Lanes that agree there go on alike.
   */
  private int entry(Place word, int end) {
    int node = word.node();
    while (true) {
      int next = firstConsumer(node, end);
      Operator operator = next < 0 ? null : graph.operator(next).orElse(null);
      if (operator == null
          || (!SUMS.contains(operator)
              && (isWideProduct(operator) || inputs.get(next).cardinality() > 1))) {
        return node;
      }
      node = next;
    }
  }

  private int firstConsumer(int node, int end) {
    for (int consumer : consumers.get(node)) {
      BitSet foreign = (BitSet) inputs.get(consumer).clone();
      foreign.andNot(inputs.get(end));
      if (consumer <= end && foreign.isEmpty()) {
        return consumer;
      }
    }
    return -1;
  }

  private Rewrite onZeros(List<Move> toFirst, List<Move> toSecond, boolean byLuck) {
    return new Rewrite(graph, false, toFirst, toSecond, byLuck);
  }

  /** A trade changes nothing unless the words differ. */
  private Rewrite onCounting(List<Move> moves) {
    return new Rewrite(graph, true, List.of(), moves, false);
  }
}
