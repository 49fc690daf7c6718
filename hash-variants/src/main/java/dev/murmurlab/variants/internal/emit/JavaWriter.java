package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.KeyOffset;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.source.Literals;
import java.util.Optional;

/** Writes a stage's unsigned arithmetic on Java's signed {@code int} or {@code long}. */
class JavaWriter extends SourceWriter {
  final boolean wide;

  /** Whether {@code key} is the {@code long} of {@code hashLong}, and not an array. */
  boolean keyIsLong;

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

  /** The cheapest form that the read's bounds allow. None goes byte by byte. */
  @Override
  String read(Read read) {
    if (keyIsLong) {
      return readOfLong(arithmetic.signed(((Constant) read.offset()).value()), read.bytes());
    }
    if (read.isInside()) {
      return load(read.bytes(), address("offset", read));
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
            ? "(%s >>> (-8 * (%s)))"
                .formatted(
                    load(bytes, "offset + length - " + bytes),
                    sum("", left.plus(-left.constant() / bytes * bytes)))
            : "loadBack(key, %s, %s)".formatted(sum("offset", from), sum("", left));
    return read.bounds().leastLeft() > 0
        ? word
        : "(%s & ((%s) >> 31))".formatted(word, sum("", left.negated()));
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
