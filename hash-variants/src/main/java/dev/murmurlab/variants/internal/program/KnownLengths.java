package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Statement.Loop;

/**
 * What is known at one place in a program of {@code len}, of {@code rest} and of their difference.
 */
record KnownLengths(ByteSpan length, ByteSpan rest, ByteSpan taken) {
  static KnownLengths atStart(ByteSpan length) {
    return new KnownLengths(length, length, ByteSpan.exactly(0));
  }

  /** Narrows each of the three by the other two. */
  private static KnownLengths of(ByteSpan length, ByteSpan rest, ByteSpan taken) {
    return new KnownLengths(
        length.within(taken.plus(rest)),
        rest.within(length.minus(taken)),
        taken.within(length.minus(rest)));
  }

  /** Whether no key gets here. */
  boolean isEmpty() {
    return length.isEmpty() || rest.isEmpty() || taken.isEmpty();
  }

  /** What is known where {@code test} has given that answer. */
  KnownLengths where(Expression test, boolean answer) {
    return LengthCondition.of(test).map(condition -> where(condition, answer)).orElse(this);
  }

  private KnownLengths where(LengthCondition condition, boolean answer) {
    boolean ofLength = condition.variable().equals(Program.LENGTH);
    ByteSpan before = ofLength ? length : rest;
    ByteSpan after =
        answer != condition.negated()
            ? before.within(condition.span())
            : before.outside(condition.span());
    return ofLength ? of(after, rest, taken) : of(length, after, taken);
  }

  KnownLengths or(KnownLengths other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new KnownLengths(length.or(other.length), rest.or(other.rest), taken.or(other.taken));
  }

  KnownLengths afterTaking(int bytes) {
    return new KnownLengths(
        length, rest.minus(ByteSpan.exactly(bytes)), taken.plus(ByteSpan.exactly(bytes)));
  }

  /** What holds at the top of every round of a loop that was entered from here. */
  KnownLengths inside(Loop loop) {
    return of(length, new ByteSpan(loop.least(), rest.most()), ByteSpan.from(taken.least()));
  }

  /** What holds after the last round of a loop that was entered from here. */
  KnownLengths after(Loop loop) {
    return of(
        length,
        new ByteSpan(loop.least() - loop.step(), loop.least() - 1L),
        ByteSpan.from(taken.least() + loop.step()));
  }

  ByteSpan span(KeyOffset offset) {
    ByteSpan sum = ByteSpan.exactly(offset.constant());
    if (offset.lengths() == 1 && offset.rests() == -1) {
      return sum.plus(taken);
    }
    sum = offset.lengths() == 0 ? sum : sum.plus(length);
    return offset.rests() == 0 ? sum : offset.rests() > 0 ? sum.plus(rest) : sum.minus(rest);
  }
}
