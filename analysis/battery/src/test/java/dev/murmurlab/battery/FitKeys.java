package dev.murmurlab.battery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;

/** Keys and hashes for the tests of tables. */
final class FitKeys {
  static final TestedHash IDEAL = TestedHash.of(new IdealHash());

  static final TestedHash MURMUR3 =
      new TestedHash(
          (k, o, n, seed) -> Hashing.murmur3_32_fixed((int) seed).hashBytes(k, o, n).asInt(),
          32,
          32);

  private FitKeys() {}

  static UserKeys of(int rows, IntFunction<String> row) {
    UserKeys.Builder keys = UserKeys.builder();
    for (int i = 0; i < rows; i++) {
      byte[] key = row.apply(i).getBytes(UTF_8);
      keys.add(key, 0, key.length);
    }
    return keys.build();
  }

  static UserKeys numbers(int count) {
    return of(count, Integer::toString);
  }

  /** A seedless 32-bit hash of keys that are numbers in decimal. */
  static TestedHash ofNumber(LongUnaryOperator hash) {
    return new TestedHash(
        (k, o, n, seed) -> hash.applyAsLong(Long.parseLong(new String(k, o, n, UTF_8))), 32, 0);
  }

  static FitFigure figure(Fit fit, FitFigure.Name name) {
    return fit.figure(name).orElseThrow();
  }
}
