package dev.murmurlab.battery.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class TailsTest {
  @Test
  void chiSquareIsRightFarOut() {
    assertThat(Tails.chiSquare(600, 255)).isCloseTo(Math.log10(7.531973752e-30), within(1e-8));
    assertThat(Tails.chiSquare(3000, 255)).isCloseTo(Math.log10(8.8193) - 463, within(1e-4));
    // With two degrees the tail is exp(-x / 2).
    assertThat(Tails.chiSquare(1e6, 2)).isCloseTo(-5e5 / Math.log(10), within(1e-6));
  }

  @Test
  void poissonIsRightFarOut() {
    assertThat(Tails.poisson(25, 1)).isCloseTo(Math.log10(2.4664231717e-26), within(1e-8));
    assertThat(Tails.poisson(2, 0.3)).isCloseTo(Math.log10(0.036936), within(1e-5));
    assertThat(Tails.poisson(0, 5)).isZero();
    // A tiny mean leaves only the first term, mean³ / 3!.
    assertThat(Tails.poisson(3, 1e-200)).isCloseTo(-600 - Math.log10(6), within(1e-8));
  }

  @Test
  void binomialIsRightFarOut() {
    assertThat(Tails.binomial(700, 1000, 0.5))
        .isCloseTo(Math.log10(8.8328390040e-38), within(1e-8));
    assertThat(Tails.fairCoin(5, 10)).isZero();
    assertThat(Tails.fairCoin(0, 5000)).isCloseTo(-4999 * Math.log10(2), within(1e-8));
  }

  @Test
  void binomialEqualsExactArithmeticWhereDoublesUnderflow() {
    BigInteger ways = BigInteger.ONE;
    BigInteger sum = BigInteger.ONE;
    for (int tails = 1; tails <= 500; tails++) {
      ways = ways.multiply(BigInteger.valueOf(4001 - tails)).divide(BigInteger.valueOf(tails));
      sum = sum.add(ways);
    }
    int dropped = sum.bitLength() - 60;
    double exact =
        Math.log10(sum.shiftRight(dropped).doubleValue()) + (dropped - 4000) * Math.log10(2);
    assertThat(Tails.binomial(3500, 4000, 0.5)).isCloseTo(exact, within(1e-8));
  }

  @Test
  void pearsonIsMoreCautiousThanChiSquareOnlyWithFewKeysInEachBin() {
    assertThat(Tails.pearson(450, 256, 2048)).isGreaterThan(Tails.chiSquare(450, 255) + 0.1);
    assertThat(Tails.pearson(450, 256, 1L << 40))
        .isCloseTo(Tails.chiSquare(450, 255), within(1e-6));
  }

  @Test
  void expectedCollisionsDoNotCancel() {
    assertThat(Occupancy.expectedCollisions(1 << 21, 0x1p32)).isCloseTo(511.9164, within(1e-4));
    assertThat(Occupancy.expectedCollisions(1000, 256)).isCloseTo(749.11, within(0.01));
    assertThat(Occupancy.expectedCollisions(1_000_000, 0x1p64))
        .isCloseTo(2.7105e-8, withinPercentage(0.01));
    assertThat(Occupancy.expectedCollisions(1, 0x1p64)).isZero();
  }
}
