package dev.murmurlab.workbench.internal.pair;

import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;

/** Ranks leads, by giving more seeds to whichever could still be the worst. */
final class LeadRace {
  /** A lead is not pursued for a smaller gain than this over one that is well measured. */
  private static final double WORTHWHILE = 1.05;

  private final HashBench bench;
  private final SeedOrder order;
  private final Map<KeyPair, Lead> leads = new LinkedHashMap<>();

  LeadRace(HashBench bench, SeedOrder order) {
    this.bench = bench;
    this.order = order;
  }

  void enter(Lead lead) {
    leads.putIfAbsent(lead.pair, lead);
  }

  /** Spends at most about so many calls. */
  void run(long calls) {
    long end = bench.calls() + calls;
    List<Lead> untried = leads.values().stream().filter(Lead::isUntried).sorted(byHope()).toList();
    for (Lead lead : untried) {
      if (bench.calls() < end - calls / 2) {
        lead.tryMore(bench, order);
      }
    }
    PriorityQueue<Lead> open = new PriorityQueue<>(byHope());
    open.addAll(leads.values());
    double bar = 0;
    for (Lead lead = open.poll(); lead != null && lead.hope() > bar; lead = open.poll()) {
      double affordable = (end - bench.calls()) / lead.pair.cost();
      if (lead.isWellMeasured(order)) {
        bar = Math.max(bar, WORTHWHILE * lead.estimate());
      } else if (lead.nextSeeds(order) <= affordable && lead.hope() * affordable >= 2) {
        lead.tryMore(bench, order);
        open.add(lead);
      }
    }
  }

  private static Comparator<Lead> byHope() {
    return Comparator.comparingDouble(Lead::hope).reversed();
  }

  /**
   * The leads that chance does not explain, the worst first. Where little is known, or shares are
   * equal, shorter keys come first, since they can be measured under more seeds, and then plainer
   * ones.
   */
  List<Lead> ranked() {
    return leads.values().stream()
        .filter(lead -> lead.credible || lead.hasRecurred())
        .sorted(
            Comparator.comparingDouble(
                    (Lead lead) -> -lead.estimate() / (lead.hasRecurred() ? 1 : lead.pair.cost()))
                .thenComparingInt(lead -> lead.pair.first().length() + lead.pair.second().length())
                .thenComparingLong(lead -> lead.pair.nonZeroDigits()))
        .toList();
  }

  Optional<Lead> worst() {
    return ranked().stream().findFirst();
  }
}
