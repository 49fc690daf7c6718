package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The results of {@code select}, with each variant's change from its parent, which older files
 * lack.
 */
public record SelectRun(
    @JsonUnwrapped Provenance provenance,
    @JsonUnwrapped Standings standings,
    @Nullable List<Contrast> changes)
    implements Contest {
  @Override
  public Contest with(Standings newer) {
    return new SelectRun(provenance, newer, changes);
  }
}
