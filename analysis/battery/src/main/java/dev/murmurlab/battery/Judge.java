package dev.murmurlab.battery;

/**
 * Turns measurements into verdicts, within one error budget for a whole run.
 *
 * <p>A finding fails at p ≤ 10⁻⁷, after its own correction for the cells and measures that it is
 * the worst of. A run has at most 500 findings, so an ideal hash fails at most 1 run in 20,000:
 * half the promised rate, which leaves room for the tails that are approximations. The line does
 * not depend on what else ran, so a finding keeps its verdict when it is repeated alone.
 */
final class Judge {
  static final double FAILING_LOG10P = -7;

  private Judge() {}

  static Finding judge(String keys, Measurement measured) {
    boolean failed = measured.log10p() <= FAILING_LOG10P;
    Verdict otherwise = measured.samples() == 0 ? Verdict.UNJUDGED : Verdict.PASS;
    return new Finding(
        measured.check().label(),
        keys,
        measured.measure(),
        measured.samples(),
        measured.observed(),
        measured.expected(),
        measured.effect(),
        measured.log10p(),
        failed ? Verdict.FAIL : otherwise,
        failed ? measured.fault() + ": " + measured.account() : measured.account(),
        failed ? measured.witness().get() : null);
  }
}
