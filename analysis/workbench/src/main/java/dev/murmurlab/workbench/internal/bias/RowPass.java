package dev.murmurlab.workbench.internal.bias;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Mixer.Op;
import dev.murmurlab.variants.Mixer.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * One or two steps of a mixer, applied to a whole row in place.
 *
 * <p>Each loop is compiled and vectorised once and then serves every mixer, so a search pays no
 * warm-up for a new candidate. The loops stand once for each width because 32-bit arithmetic in
 * 64-bit lanes would fill half of each vector, and AVX2 has no 64-bit multiply.
 */
sealed interface RowPass {
  void apply(int[] row, int length);

  void apply(long[] row, int length);

  /** The passes that compute a mixer. */
  static List<RowPass> of(Mixer mixer) {
    List<RowPass> passes = new ArrayList<>();
    for (Step step : mixer.steps()) {
      int last = passes.size() - 1;
      if (step.distances().size() > 1) {
        passes.add(XorOfSeveral.of(step));
      } else if (step.op() == Op.MUL
          && last >= 0
          && passes.get(last) instanceof XorRight xorshift) {
        passes.set(last, new Round(xorshift.shift(), step.operand()));
      } else {
        passes.add(of(step));
      }
    }
    return passes;
  }

  private static RowPass of(Step step) {
    long n = step.operand();
    return switch (step.op()) {
      case XOR -> new Xor(n);
      case NOT -> new Xor(-1);
      case MUL -> new Affine(n, 0);
      case ADD -> new Affine(1, n);
      case ADDL -> new Affine(1 + (1L << n), 0);
      case SUBL -> new Affine(1 - (1L << n), 0);
      case XORR -> new XorRight((int) n);
      case XORL -> new XorLeft((int) n);
      case ROT -> new Rotate((int) n);
      case BSWAP -> new SwapBytes();
    };
  }

  /**
   * A right xorshift and a multiply: most of any Murmur-like mixer, in one trip through the row.
   */
  record Round(int shift, long multiplier) implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = (row[i] ^ (row[i] >>> shift)) * (int) multiplier;
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = (row[i] ^ (row[i] >>> shift)) * multiplier;
      }
    }
  }

  /** A multiply and an add, which also spell a shifted add or subtract. */
  record Affine(long multiplier, long addend) implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] * (int) multiplier + (int) addend;
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] * multiplier + addend;
      }
    }
  }

  record XorRight(int shift) implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] ^ (row[i] >>> shift);
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] ^ (row[i] >>> shift);
      }
    }
  }

  record XorLeft(int shift) implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] ^ (row[i] << shift);
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] ^ (row[i] << shift);
      }
    }
  }

  record Xor(long constant) implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] ^ (int) constant;
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = row[i] ^ constant;
      }
    }
  }

  record Rotate(int distance) implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = Integer.rotateLeft(row[i], distance);
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = Long.rotateLeft(row[i], distance);
      }
    }
  }

  /** The XOR of several passes over one row: a step with more than one shift or rotation. */
  record XorOfSeveral(List<RowPass> terms) implements RowPass {
    static XorOfSeveral of(Step step) {
      List<RowPass> terms = new ArrayList<>();
      step.distances().forEach(distance -> terms.add(RowPass.of(new Step(step.op(), distance))));
      // Each xorshift brings the word itself along, and in an even number of them it cancels.
      if (step.op() != Op.ROT && terms.size() % 2 == 0) {
        terms.add(new Xor(0));
      }
      return new XorOfSeveral(terms);
    }

    @Override
    public void apply(int[] row, int length) {
      int[] before = row.clone();
      int[] term = new int[length];
      terms.get(0).apply(row, length);
      for (RowPass pass : terms.subList(1, terms.size())) {
        System.arraycopy(before, 0, term, 0, length);
        pass.apply(term, length);
        for (int i = 0; i < length; i++) {
          row[i] ^= term[i];
        }
      }
    }

    @Override
    public void apply(long[] row, int length) {
      long[] before = row.clone();
      long[] term = new long[length];
      terms.get(0).apply(row, length);
      for (RowPass pass : terms.subList(1, terms.size())) {
        System.arraycopy(before, 0, term, 0, length);
        pass.apply(term, length);
        for (int i = 0; i < length; i++) {
          row[i] ^= term[i];
        }
      }
    }
  }

  record SwapBytes() implements RowPass {
    @Override
    public void apply(int[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = Integer.reverseBytes(row[i]);
      }
    }

    @Override
    public void apply(long[] row, int length) {
      for (int i = 0; i < length; i++) {
        row[i] = Long.reverseBytes(row[i]);
      }
    }
  }
}
