package dev.murmurlab.battery;

/** How hard the battery looks. All profiles have the same rate of false alarms. */
public enum Profile {
  /** A second or two: for screening and for unit tests. */
  QUICK,
  /** Well under a minute: sees faults that are about ten times smaller. */
  STANDARD,
  /** Up to ten minutes, on key sets as large as SMHasher3's. Needs a heap of 4 GiB. */
  DEEP
}
