package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.KeyOffset;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import dev.murmurlab.variants.internal.source.Literals;
import java.util.Optional;

/** Writes a stage's unsigned arithmetic on Java's signed {@code int} or {@code long}. */
class JavaWriter extends SourceWriter {
  /** What the index {@code at} is declared as. No variable can have this name. */
  private static final String INDEX = "at.index";

  private static final int LONG_STEP = 64;

  final boolean wide;

  /** Whether {@code key} is the {@code long} of {@code hashLong}, and not an array. */
  boolean keyIsLong;

  /** Whether the method that is open takes short keys only. */
  boolean keysAreShort;

  /** Whether the code is in a loop that steps {@code at}, and leaves {@code rest} until it ends. */
  private boolean indexed;

  JavaWriter(int width) {
    super(1, width);
    this.wide = width == 64;
  }

  @Override
  String countType() {
    return "int";
  }

  @Override
  String type() {
    return wide ? "long" : "int";
  }

  @Override
  String literal(long value) {
    return Literals.format(value) + (wide ? "L" : "");
  }

  @Override
  String input(String name) {
    return switch (name) {
      case Program.SEED -> wide ? "seed" : "(int) seed";
      case Program.SEED_HIGH -> "(int) (seed >>> 32)";
      case Program.LENGTH -> wide ? "(long) length" : "length";
      default -> wide ? "(long) rest" : "rest";
    };
  }

  @Override
  String comparison(Operation comparison) {
    String left = operand(comparison.left());
    String right = operand(comparison.right());
    return switch (comparison.operator()) {
      case LESS -> "below(" + left + ", " + right + ")";
      case AT_MOST -> "!below(" + right + ", " + left + ")";
      default -> left + " " + comparison.operator().symbol + " " + right;
    };
  }

  /**
   * The JIT drops the bounds checks of a loop that steps an index upwards, and unrolls it. For a
   * few rounds the setting up costs more than it saves, so there a mask that changes no value hides
   * the step. So it does in a long body, which needs no unrolling, and whose state the JIT would
   * spill to make room for it.
   */
  @Override
  void loop(Loop loop) {
    if (!loop.body().statements().stream()
        .allMatch(step -> step instanceof Assignment each && needsNoRest(each.value()))) {
      super.loop(loop);
      return;
    }
    line((isDeclared(INDEX) ? "" : "int ") + "at = offset + length - rest;");
    markDeclared(INDEX);
    String step =
        keysAreShort || loop.step() >= LONG_STEP
            ? "at = (at + %s) & Integer.MAX_VALUE"
            : "at += %s";
    open(
        "for (int last = offset + length - %s; at <= last; %s)"
            .formatted(loop.least(), step.formatted(loop.step())));
    indexed = true;
    stage(loop.body());
    indexed = false;
    close();
    line("rest = offset + length - at;");
  }

  private boolean needsNoRest(Expression value) {
    return (value instanceof Read read && aheadOfIndex(read).isPresent())
        || (!value.equals(new Variable(Program.REST))
            && value.operands().stream().allMatch(this::needsNoRest));
  }

  private Optional<KeyOffset> aheadOfIndex(Read read) {
    return KeyOffset.of(read.offset(), arithmetic)
        .filter(from -> read.isInside() && from.lengths() == 1 && from.rests() == -1)
        .map(from -> new KeyOffset(0, 0, from.constant()));
  }

  /** The cheapest form that the read's bounds allow. None goes byte by byte. */
  @Override
  String read(Read read) {
    if (keyIsLong) {
      return readOfLong(arithmetic.signed(((Constant) read.offset()).value()), read.bytes());
    }
    if (read.isInside()) {
      Optional<KeyOffset> ahead = indexed ? aheadOfIndex(read) : Optional.empty();
      return load(
          read.bytes(), ahead.isPresent() ? sum("at", ahead.get()) : address("offset", read));
    }
    Expression.ReadBounds bounds = read.bounds();
    Optional<KeyOffset> from = KeyOffset.of(read.offset(), arithmetic);
    if (from.isPresent()
        && read.bytes() * Byte.SIZE == arithmetic.width()
        && bounds.shortestKey() >= read.bytes()) {
      return shiftedDown(read, from.get());
    }
    if (from.isPresent() && bounds.leastLeft() >= 0 && bounds.mostLeft() <= read.bytes()) {
      return "loadShort(key, %s, %s)"
          .formatted(sum("offset", from.get()), sum("", from.get().left()));
    }
    return "loadPadded(key, offset, length, %s, %s)"
        .formatted(expression(read.offset()), read.bytes());
  }

  /**
   * In a key of a word or more, a word that would pass the end can start earlier and be shifted
   * down, and one that is wholly past it is masked. That needs no branch, which mixed lengths would
   * mispredict. Java takes a shift's count modulo the width.
   */
  private String shiftedDown(Read read, KeyOffset from) {
    int bytes = read.bytes();
    KeyOffset left = from.left();
    String word =
        read.bounds().mostLeft() <= bytes
            ? "(%s >>> (-8 * %s))"
                .formatted(
                    load(bytes, "offset + length - " + bytes),
                    grouped(left.plus(-left.constant() / bytes * bytes)))
            : "loadBack(key, %s, %s)".formatted(sum("offset", from), sum("", left));
    return read.bounds().leastLeft() > 0
        ? word
        : "(%s & (%s >> 31))".formatted(word, grouped(left.negated()));
  }

  private static String grouped(KeyOffset bytes) {
    String terms = sum("", bytes);
    return terms.contains(" ") ? "(" + terms + ")" : terms;
  }

  private String load(int bytes, String at) {
    String word = bytes == 1 ? "key[" + at + "]" : "load" + bytes * Byte.SIZE + "(key, " + at + ")";
    return lowBytes(word, bytes);
  }

  private String readOfLong(long from, int bytes) {
    if (from <= -bytes || from >= Long.BYTES) {
      return literal(0);
    }
    String word =
        from == 0
            ? "key"
            : "(key %s %s)".formatted(from > 0 ? ">>>" : "<<", Math.abs(from) * Byte.SIZE);
    return lowBytes(wide ? word : "(int) " + word, bytes);
  }

  private String lowBytes(String word, int bytes) {
    int bits = bytes * Byte.SIZE;
    return bits == arithmetic.width()
        ? word
        : "(%s & 0x%x%s)".formatted(word, (1L << bits) - 1, wide ? "L" : "");
  }

  @Override
  Optional<String> infix(Operator operator) {
    return switch (operator) {
      case SHIFT_RIGHT -> Optional.of(">>>");
      case DIVIDE, REMAINDER -> Optional.empty();
      default -> operator.isFunction() ? Optional.empty() : Optional.of(operator.symbol);
    };
  }

  @Override
  String call(Operation operation) {
    String box = wide ? "Long." : "Integer.";
    String left = expression(operation.left());
    String right =
        operation.operator().isShift() ? right(operation) : expression(operation.right());
    String both = "(" + left + ", " + right + ")";
    return switch (operation.operator()) {
      case DIVIDE -> box + "divideUnsigned" + both;
      case REMAINDER -> box + "remainderUnsigned" + both;
      case ROTATE_LEFT -> box + "rotateLeft" + both;
      // With the operands as written, Java 17 ran the promoted loop at half the speed.
      case SIGNED_FOLD -> indexed ? "sfold(" + right + ", " + left + ")" : "sfold" + both;
      case SIGNED_HIGH -> (wide ? "Math.multiplyHigh" : "smulhi") + both;
      case BYTE_SWAP -> box + "reverseBytes(" + left + ")";
      default -> operation.operator().symbol + both;
    };
  }

  @Override
  String variableCount(Expression count) {
    return asCount(count);
  }

  @Override
  String asCount(Expression word) {
    return (wide ? "(int) " : "") + operand(word);
  }
}
