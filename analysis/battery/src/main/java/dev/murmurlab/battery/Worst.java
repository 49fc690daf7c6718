package dev.murmurlab.battery;

import java.util.function.Supplier;

/** Keeps the least likely of a check's measurements, and corrects it for their number. */
final class Worst {
  private Measurement worst;
  private double lowest = Double.POSITIVE_INFINITY;
  private long tries;

  /** Starts with none, and with what to say if it stays so. */
  Worst(Check check, String reasonForNone) {
    worst = Measurement.impossible(check, reasonForNone);
  }

  /** Counts a measurement, and says whether it is the worst so far. */
  boolean offer(Measurement measured) {
    return offer(measured.log10p(), () -> measured);
  }

  /** The same, but puts the measurement into words only if it is the worst so far. */
  boolean offer(double log10p, Supplier<Measurement> measured) {
    tries++;
    if (log10p >= lowest) {
      return false;
    }
    lowest = log10p;
    worst = measured.get();
    return true;
  }

  Measurement uncorrected() {
    return worst;
  }

  Measurement measurement() {
    return worst.asWorstOf(Math.max(1, tries));
  }
}
