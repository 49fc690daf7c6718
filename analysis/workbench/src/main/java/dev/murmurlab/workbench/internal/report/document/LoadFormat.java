package dev.murmurlab.workbench.internal.report.document;

import com.google.common.base.Joiner;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How the page and the terminal spell the figures of a fit. */
public final class LoadFormat {
  private LoadFormat() {}

  /** A row of a table for the ideal figures of a fit. */
  public record IdealRow(String name, Fit fit) {}

  /** The rows for ideal hashes. Those of two widths share one, unless their figures differ. */
  public static List<IdealRow> idealRows(List<HashFit> hashes) {
    Map<List<String>, Fit> fits = new LinkedHashMap<>();
    SetMultimap<List<String>, Integer> widths = LinkedHashMultimap.create();
    for (HashFit hash : hashes) {
      Fit fit = hash.fit();
      if (fit != null) {
        List<String> figures =
            List.of(
                mean(fit.idealMaxLoad()),
                mean(fit.idealEmptyBuckets()),
                probes(fit.idealMeanProbeLength()));
        fits.putIfAbsent(figures, fit);
        widths.put(figures, hash.width());
      }
    }
    List<IdealRow> rows = new ArrayList<>();
    fits.forEach(
        (figures, fit) -> {
          String bits = " of " + Joiner.on(" or ").join(widths.get(figures)) + " bits";
          rows.add(new IdealRow("An ideal hash" + (fits.size() == 1 ? "" : bits), fit));
        });
    return rows;
  }

  /** An ideal hash's mean of a count. */
  public static String mean(double count) {
    return Format.fixed(count, count < 100 ? 1 : 0);
  }

  /** A mean probe length. In a large table it differs from 1 only in the decimals. */
  public static String probes(double length) {
    return Format.fixed(length, length < 100 ? 3 : 1);
  }
}
