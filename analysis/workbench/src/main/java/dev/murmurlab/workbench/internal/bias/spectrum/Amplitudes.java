package dev.murmurlab.workbench.internal.bias.spectrum;

import java.util.Arrays;

/**
 * A complex number in each lane. It knows when all real or all imaginary parts are zero, and then
 * does no work for them: the most common waves are real throughout.
 */
final class Amplitudes {
  private final Part re;
  private final Part im;

  Amplitudes(int lanes) {
    re = new Part(lanes);
    im = new Part(lanes);
  }

  void clear() {
    re.zero = true;
    im.zero = true;
  }

  boolean isZero() {
    return re.zero && im.zero;
  }

  /** Makes the real parts 1 in {@code count} lanes from {@code first}, and 0 in the others. */
  void setOnes(int first, int count) {
    Arrays.fill(re.values, 0);
    Arrays.fill(re.values, first, first + count, 1);
    re.zero = false;
  }

  /** Adds {@code from} × {@code factor} × (x + iy), lane by lane. */
  void add(Amplitudes from, float[] factor, float x, float y) {
    re.add(factor, from.re, x, from.im, -y);
    im.add(factor, from.re, y, from.im, x);
  }

  /** The real part of one lane, once it is turned by {@code angle}. */
  float realPart(int lane, long angle) {
    return (re.zero ? 0 : re.values[lane] * Turns.cos(angle))
        - (im.zero ? 0 : im.values[lane] * Turns.sin(angle));
  }

  private static final class Part {
    final float[] values;

    /** If set, the values are stale and stand for zeros. */
    boolean zero = true;

    Part(int lanes) {
      values = new float[lanes];
    }

    void add(float[] factor, Part first, float a, Part second, float b) {
      boolean withFirst = a != 0 && !first.zero;
      boolean withSecond = b != 0 && !second.zero;
      float keep = zero ? 0 : 1;
      if (withFirst && withSecond) {
        addTwo(values, keep, factor, first.values, a, second.values, b);
      } else if (withFirst || withSecond) {
        addOne(values, keep, factor, withFirst ? first.values : second.values, withFirst ? a : b);
      } else {
        return;
      }
      zero = false;
    }

    private static void addOne(float[] sum, float keep, float[] factor, float[] x, float a) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] = sum[i] * keep + factor[i] * x[i] * a;
      }
    }

    private static void addTwo(
        float[] sum, float keep, float[] factor, float[] x, float a, float[] y, float b) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] = sum[i] * keep + factor[i] * (x[i] * a + y[i] * b);
      }
    }
  }
}
