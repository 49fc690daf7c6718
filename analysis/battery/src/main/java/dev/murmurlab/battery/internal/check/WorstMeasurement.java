package dev.murmurlab.battery.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Keeps the least likely of a check's measurements, and corrects it for their number. */
public final class WorstMeasurement {
  /** Only measurements this unlikely can make a finding fail. */
  private static final double NOTABLE_LOG10P = -7;

  private Measurement worst;
  private double leastShare = 1;
  private double lowest = Double.POSITIVE_INFINITY;
  private long tries;

  /** Starts with none, and with what to say if it stays so. */
  public WorstMeasurement(Check check, Observation reasonForNone) {
    worst = Measurement.impossible(check, reasonForNone);
  }

  /** Counts a measurement, and says whether it is the worst so far. */
  public boolean offer(Measurement measured) {
    return offer(measured.log10p(), () -> measured);
  }

  /** The same, but makes the measurement only if it is the worst so far, or may fail. */
  public boolean offer(double log10p, Supplier<Measurement> measured) {
    tries++;
    boolean worse = log10p < lowest;
    if (worse || log10p <= NOTABLE_LOG10P) {
      // The least likely with all the samples is not always the first to fail with fewer.
      Measurement made = measured.get();
      if (log10p <= NOTABLE_LOG10P) {
        leastShare = RungEvidence.share(made, Math.min(leastShare, made.othersShare()));
      }
      if (worse) {
        lowest = log10p;
        worst = made;
      }
    }
    return worse;
  }

  /** The least likely so far, corrected for how many were offered. */
  public Measurement measurement() {
    return worst.asWorstOf(Math.max(1, tries)).beside(leastShare);
  }

  /** The worst of each measure, from runs that each give the same list of measures. */
  public static List<Measurement> ofEach(List<List<Measurement>> runs) {
    List<Measurement> worstOfEach = new ArrayList<>();
    for (Measurement first : runs.get(0)) {
      WorstMeasurement worst = new WorstMeasurement(first.check(), first.observation());
      for (List<Measurement> run : runs) {
        Measurement measured = run.get(worstOfEach.size());
        if (measured.samples() > 0) {
          worst.offer(measured);
        }
      }
      worstOfEach.add(worst.measurement());
    }
    return worstOfEach;
  }
}
