package dev.murmurlab.battery;

/** How hard the battery looks. All profiles have the same rate of false alarms. */
public enum Profile {
  /** About a second: for screening and for unit tests. */
  QUICK,
  /** Under half a minute: sees faults that are about ten times smaller. */
  STANDARD,
  /** A few minutes, on key sets as large as SMHasher3's. Needs a heap of 4 GiB. */
  DEEP
}
