package dev.murmurlab.workbench.internal.results;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a run found, from which every file in its folder is drawn. Each kind is a record named
 * after its command, as {@code TestRun} is, and its components are the fields of results.json.
 */
public sealed interface RunResults
    permits CompareRun, TestRun, SpeedRun, SweepRun, Contest, PaperRun, FitRun, PairRun {
  /** The record of every kind of run. */
  static List<Class<?>> kinds() {
    return Stream.of(RunResults.class.getPermittedSubclasses())
        .flatMap(
            type -> type.isRecord() ? Stream.of(type) : Stream.of(type.getPermittedSubclasses()))
        .toList();
  }

  /** How the run came about. */
  Provenance provenance();

  /** What the run found, in a sentence or two. */
  String conclusion();

  /** Each hash that went through the battery, ranked ones first. */
  default List<VariantResult> variants() {
    return List.of();
  }

  /**
   * The variant files that the run puts into its folder: each one's text, by its variant's name.
   */
  default Map<String, String> variantFiles() {
    return Map.of();
  }

  /** Each time that the run took, by the hash's name and by what was timed, in words. */
  default Table<String, String, Timing> times() {
    Table<String, String, Timing> times = HashBasedTable.create();
    for (VariantResult variant : variants()) {
      Timing timing = variant.timing();
      if (timing != null) {
        times.put(variant.name(), timing.lengthsInWords(), timing);
      }
    }
    return times;
  }

  /** The verdict on the whole run, which the exit status follows. */
  Outcome outcome();
}
