package dev.murmurlab.workbench.internal.results.subject;

/** Why a hash is in a run. */
public enum Role {
  /** A hash that can win. */
  CANDIDATE,
  /** The promoted hash, which stays unless it fails or is clearly beaten. */
  INCUMBENT,
  /** Another project's hash, shown for comparison. */
  PEER,
  /** An ideal or deliberately bad hash, which shows that the battery works. */
  CONTROL;

  /** Whether a hash in this role can be a run's winner. */
  public boolean canWin() {
    return this == CANDIDATE || this == INCUMBENT;
  }
}
