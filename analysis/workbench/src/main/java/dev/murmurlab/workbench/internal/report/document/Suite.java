package dev.murmurlab.workbench.internal.report.document;

import dev.murmurlab.workbench.internal.results.subject.Outcome;
import java.util.List;

/** Verdicts as a CI server shows them. */
public record Suite(String name, List<Case> cases) {
  /** How a case ended. All but the first are named as their XML elements are. */
  public enum Ending {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED;

    /** The ending of a test with that verdict. */
    public static Ending of(Outcome verdict) {
      return switch (verdict) {
        case PASS -> PASSED;
        case FAIL -> FAILURE;
        case UNJUDGED -> SKIPPED;
        case ERROR -> ERROR;
      };
    }
  }

  /** One test, with a line that says why it did not pass and any further details. */
  public record Case(String name, Ending ending, String message, String details) {
    /** A test that passes or fails. */
    public static Case of(String name, boolean passed, String messageOfFailure) {
      return new Case(name, passed ? Ending.PASSED : Ending.FAILURE, messageOfFailure, "");
    }
  }
}
