package dev.murmurlab.benchmarks;

import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.SpeedRun;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/**
 * Prints how far the search's estimate of cycles is from the latencies in a run of {@code speed}.
 */
public final class CostModelError {
  private CostModelError() {}

  /**
   * Takes the run's folder, and the folder of those of its variants that are not in the catalogue.
   */
  public static void main(String[] args) throws IOException {
    SpeedRun run = (SpeedRun) RunFolder.read(Path.of(args[0]));
    Map<SpeedRun.HashSpeed, Variant> variants = new LinkedHashMap<>();
    for (SpeedRun.HashSpeed hash : run.speeds()) {
      Path file = Path.of(args[args.length - 1], hash.name() + ".toml");
      if (Files.exists(file) || Catalogue.names().contains(hash.name())) {
        variants.put(
            hash, Files.exists(file) ? Variant.read(file) : Catalogue.variant(hash.name()));
      }
    }
    for (Lengths.Span span : run.lengths().spans()) {
      int[] lengths = IntStream.rangeClosed(span.shortest(), span.longest()).toArray();
      double[] cycles =
          variants.values().stream().mapToDouble(variant -> variant.cost(lengths)).toArray();
      double[] nanos =
          variants.keySet().stream()
              .mapToDouble(hash -> hash.at(span, Timing.Mode.LATENCY).orElseThrow().nanos())
              .toArray();
      // Only the order of candidates matters, so a cycle lasts whatever suits the median one.
      double[] paces =
          IntStream.range(0, cycles.length).mapToDouble(i -> nanos[i] / cycles[i]).toArray();
      double pace = Quantiles.median().compute(paces);
      double[] errors = Arrays.stream(paces).map(each -> 100 * Math.abs(pace / each - 1)).toArray();
      System.out.printf(
          Locale.ROOT,
          "%s, %d variants: median error %.0f%%, worst %.0f%%, rank correlation %.2f%n",
          span.inWords(),
          errors.length,
          Quantiles.median().compute(errors),
          Doubles.max(errors),
          new SpearmansCorrelation().correlation(cycles, nanos));
    }
  }
}
