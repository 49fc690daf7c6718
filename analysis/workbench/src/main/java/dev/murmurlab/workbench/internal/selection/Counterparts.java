package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Draws, for each hash, the maps of flips that other hashes fail on, so that a page can show one
 * experiment for two.
 */
final class Counterparts {
  /** In a larger field only those that pass get maps, or a run would be mostly these. */
  private static final int SMALL_FIELD = 8;

  private static final List<String> MAPPED = List.of("avalanche", "independence");

  private record Wanted(int entry, String check, String keySet) {}

  private Counterparts() {}

  /** The same entries, with their maps. */
  static List<Entry> addTo(List<Entry> entries, Lab lab, TrialScope scope) {
    Set<List<String>> failed =
        entries.stream()
            .flatMap(each -> each.screening().shownFailures().stream())
            .filter(each -> MAPPED.contains(each.check()))
            .map(Counterparts::experiment)
            .collect(Collectors.toSet());
    List<Wanted> wanted = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      Trial trial = entries.get(i).screening();
      for (Finding finding : trial.findings()) {
        if ((entries.size() <= SMALL_FIELD || entries.get(i).passed())
            && failed.contains(experiment(finding))
            && !trial.shownFailures().contains(finding)) {
          wanted.add(new Wanted(i, finding.check(), finding.keys()));
        }
      }
    }
    if (wanted.isEmpty()) {
      return entries;
    }
    List<Trial> drawn =
        lab.workers()
            .run(
                wanted.stream()
                    .map(
                        each ->
                            lab.trial(
                                entries.get(each.entry()).candidate(),
                                TrialScope.ofFinding(each.check(), each.keySet())
                                    .atDepth(entries.get(each.entry()).screening().doublings())
                                    .onKeysOf(scope.keyLength())))
                    .toList(),
                lab.progress().stage("Drawing"));
    List<Entry> all = new ArrayList<>(entries);
    for (int i = 0; i < wanted.size(); i++) {
      Entry entry = all.get(wanted.get(i).entry());
      Map<String, Figures> maps = new TreeMap<>(entry.screening().counterpartsByKeySet());
      String keySet = wanted.get(i).keySet();
      maps.put(
          keySet,
          flipsOf(
              maps.getOrDefault(keySet, Figures.NONE),
              Objects.requireNonNullElse(drawn.get(i).figures(), Figures.NONE)));
      all.set(wanted.get(i).entry(), new Entry(entry.candidate(), entry.screening().beside(maps)));
    }
    return all;
  }

  private static List<String> experiment(Finding finding) {
    return List.of(finding.check(), finding.keys());
  }

  private static Figures flipsOf(Figures earlier, Figures drawn) {
    Figures avalanche = drawn.avalanche() == null ? earlier : drawn;
    return new Figures(
        avalanche.avalanche(),
        (drawn.independence() == null ? earlier : drawn).independence(),
        null,
        List.of(),
        avalanche.avalancheInputBits(),
        null,
        null,
        null);
  }
}
