package dev.murmurlab.workbench.internal.results;

import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.List;

/** A run that looks for a winner. */
public sealed interface Contest extends RunResults permits SelectRun, SearchRun {
  /** How the field came out. */
  Standings standings();

  /** This run with other standings. */
  Contest with(Standings newer);

  @Override
  default String conclusion() {
    return standings().conclusion();
  }

  @Override
  default List<VariantResult> variants() {
    return standings().variants();
  }

  @Override
  default Outcome outcome() {
    if (variants().stream().anyMatch(each -> each.verdict() == Outcome.ERROR)) {
      return Outcome.ERROR;
    }
    if (standings().couldNotRank()) {
      return Outcome.UNJUDGED;
    }
    return standings().winner() == null ? Outcome.FAIL : Outcome.PASS;
  }
}
