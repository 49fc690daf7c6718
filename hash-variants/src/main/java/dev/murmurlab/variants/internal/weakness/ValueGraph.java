package dev.murmurlab.variants.internal.weakness;

import com.google.common.primitives.ImmutableIntArray;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Conditional;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The hash of a key of one length, as numbered values that each depend only on earlier ones. */
final class ValueGraph {
  /** {@code operands} are the numbers of the values of those of {@code expression}. */
  private record Node(Expression expression, ImmutableIntArray operands, boolean dependsOnKey) {}

  /** A value that would do harm if the node had it. */
  record Goal(int node, long value) {}

  /** Where a node reads the key. */
  record Place(int node, int offset, int bytes) {}

  final Arithmetic arithmetic;
  final int length;
  private final long seedMask;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Expression, Integer> numbers = new HashMap<>();

  ValueGraph(Program program, int length) {
    this.arithmetic = program.arithmetic();
    this.length = length;
    this.seedMask = program.seedWidth() == 0 ? 0 : -1L >>> -program.seedWidth();
    add(new Variable(Program.SEED));
    add(new Variable(Program.SEED_HIGH));
    for (Assignment assignment : program.unrolled(length).assignments()) {
      numbers.put(new Variable(assignment.target()), add(assignment.value()));
    }
  }

  private int add(Expression expression) {
    boolean isLeaf = !(expression instanceof Operation || expression instanceof Conditional);
    Integer known = isLeaf ? numbers.get(expression) : null;
    if (known != null) {
      return known;
    }
    ImmutableIntArray operands =
        isLeaf
            ? ImmutableIntArray.of()
            : ImmutableIntArray.copyOf(expression.operands().stream().map(this::add).toList());
    boolean dependsOnKey =
        expression instanceof Read || operands.stream().anyMatch(i -> nodes.get(i).dependsOnKey());
    nodes.add(new Node(expression, operands, dependsOnKey));
    if (isLeaf) {
      numbers.put(expression, nodes.size() - 1);
    }
    return nodes.size() - 1;
  }

  int size() {
    return nodes.size();
  }

  /** The node of the seed's low word, or of its high one. */
  static int seedNode(boolean high) {
    return high ? 1 : 0;
  }

  ImmutableIntArray operands(int node) {
    return nodes.get(node).operands();
  }

  /** The reads that lie wholly in the key. */
  List<Place> places() {
    List<Place> places = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      if (nodes.get(i).expression() instanceof Read read && read.isInside()) {
        places.add(new Place(i, (int) offsetOf(read), read.bytes()));
      }
    }
    return places;
  }

  private long offsetOf(Read read) {
    return arithmetic.signed(((Constant) read.offset()).value());
  }

  /** The node's operator, if it is an operation. */
  Optional<Operator> operator(int node) {
    return nodes.get(node).expression() instanceof Operation operation
        ? Optional.of(operation.operator())
        : Optional.empty();
  }

  /** Whether a zero in either operand makes the node zero. */
  boolean isProduct(int node) {
    return nodes.get(node).expression() instanceof Operation operation
        && switch (operation.operator()) {
          case MULTIPLY, MULTIPLY_HIGH, SIGNED_HIGH, FOLD, SIGNED_FOLD, AND -> true;
          default -> false;
        };
  }

  /** The values of one operand that make a step forget the key's bytes in the other. */
  List<Goal> erasingFactors() {
    List<Goal> goals = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      for (int side = 0; side < 2; side++) {
        if (nodes.get(i).expression() instanceof Operation operation
            && nodes.get(operands(i).get(1 - side)).dependsOnKey()) {
          int factor = operands(i).get(side);
          if (isProduct(i)) {
            goals.add(new Goal(factor, 0));
          }
          // The halves of a product with all ones are each other's complement.
          if (operation.operator() == Operator.OR || operation.operator() == Operator.FOLD) {
            goals.add(new Goal(factor, arithmetic.mask()));
          }
        }
      }
    }
    return goals;
  }

  /** A zero in each value that the seed and the length bring to the key's bytes. */
  List<Goal> zeroStates() {
    return nodes.stream()
        .filter(Node::dependsOnKey)
        .flatMap(node -> node.operands().asList().stream())
        .filter(operand -> !nodes.get(operand).dependsOnKey())
        .distinct()
        .map(operand -> new Goal(operand, 0))
        .toList();
  }

  /** Every node's value. */
  long[] values(byte[] key, long seed) {
    long[] values = new long[size()];
    values[seedNode(false)] = seed & seedMask & arithmetic.mask();
    values[seedNode(true)] = (seed & seedMask) >>> Integer.SIZE;
    for (int i = seedNode(true) + 1; i < values.length; i++) {
      values[i] =
          nodes.get(i).expression() instanceof Read read ? bytesAt(key, read) : compute(i, values);
    }
    return values;
  }

  private long bytesAt(byte[] key, Read read) {
    long word = 0;
    for (int i = 0; i < read.bytes(); i++) {
      long at = offsetOf(read) + i;
      word |= at >= 0 && at < key.length ? (key[(int) at] & 0xffL) << (Byte.SIZE * i) : 0;
    }
    return word;
  }

  /** A node's value, given those before it. It is no seed and no read. */
  long compute(int index, long[] values) {
    Node node = nodes.get(index);
    ImmutableIntArray operands = node.operands();
    if (node.expression() instanceof Operation operation) {
      return arithmetic.apply(
          operation.operator(), values[operands.get(0)], values[operands.get(1)]);
    }
    if (node.expression() instanceof Conditional) {
      return values[operands.get(values[operands.get(0)] != 0 ? 1 : 2)];
    }
    return node.expression() instanceof Constant constant ? constant.value() : 0;
  }
}
