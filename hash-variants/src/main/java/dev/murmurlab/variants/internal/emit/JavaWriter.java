package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.source.Literals;
import java.util.Optional;

/** Writes a stage's unsigned arithmetic on Java's signed {@code int} or {@code long}. */
class JavaWriter extends SourceWriter {
  /** The key of {@code hashLong}. With a byte offset appended, the 32-bit word from there. */
  static final String LONG_KEY = "$key";

  final boolean wide;

  JavaWriter(int width) {
    super(1);
    this.wide = width == 64;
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
  boolean isInput(String name) {
    return super.isInput(name) || name.startsWith(LONG_KEY);
  }

  @Override
  String input(String name) {
    return switch (name) {
      case Program.SEED -> wide ? "seed" : "(int) seed";
      case Program.LENGTH -> wide ? "(long) length" : "length";
      case Program.REST -> wide ? "(long) rest" : "rest";
      case LONG_KEY -> "key";
      default -> {
        int shift = 8 * Integer.parseInt(name.substring(LONG_KEY.length()));
        yield shift == 0 ? "(int) key" : "(int) (key >>> " + shift + ")";
      }
    };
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
    return (wide ? "(int) " : "") + operand(count);
  }
}
