package dev.murmurlab.variants.internal.program;

/**
 * The operations of a stage. Negation, complement, right rotation, {@code >} and {@code >=} are
 * written with these.
 */
public enum Operator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  AND("&"),
  OR("|"),
  XOR("^"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  ROTATE_LEFT("rotl"),
  /** Ignores its right operand. */
  BYTE_SWAP("bswap"),
  /** The high half of the unsigned product. */
  MULTIPLY_HIGH("mulhi"),
  /** The high half of the signed product, which is one instruction on Java 17. */
  SIGNED_HIGH("smulhi"),
  /** The XOR of the halves of the unsigned product. */
  FOLD("fold"),
  /** The XOR of the halves of the signed product, which needs no correction on Java 17. */
  SIGNED_FOLD("sfold"),
  /** A comparison is unsigned, and gives 1 or 0. */
  LESS("<"),
  AT_MOST("<="),
  EQUAL("=="),
  UNEQUAL("!=");

  public final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public boolean isFunction() {
    return Character.isLetter(symbol.charAt(0));
  }

  public boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT || this == ROTATE_LEFT;
  }

  public boolean isComparison() {
    return this == LESS || this == AT_MOST || this == EQUAL || this == UNEQUAL;
  }

  public boolean isCommutative() {
    return switch (this) {
      case ADD,
          MULTIPLY,
          AND,
          OR,
          XOR,
          MULTIPLY_HIGH,
          SIGNED_HIGH,
          FOLD,
          SIGNED_FOLD,
          EQUAL,
          UNEQUAL ->
          true;
      default -> false;
    };
  }
}
