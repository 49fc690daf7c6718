package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.HashMap;
import java.util.Map;

/** The results of {@code search}: how it went, and how its finalists came out. */
public record SearchRun(
    @JsonUnwrapped Provenance provenance, @JsonUnwrapped Standings standings, SearchResults search)
    implements Contest {
  @Override
  public Map<String, String> variantFiles() {
    Map<String, String> files = new HashMap<>();
    for (VariantResult variant : variants()) {
      if (variant.role() != Role.INCUMBENT && variant.definition() != null) {
        files.put(variant.name(), variant.definition().text());
      }
    }
    return files;
  }

  @Override
  public Contest with(Standings newer) {
    return new SearchRun(provenance, newer, search);
  }
}
