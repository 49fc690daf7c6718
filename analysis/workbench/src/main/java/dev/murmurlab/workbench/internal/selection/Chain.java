package dev.murmurlab.workbench.internal.selection;

/** Hashes a run of a workload's keys, each call waiting for the one before. */
interface Chain {
  /** Returns the last hash, for the next run to wait for. */
  long run(Workload keys, int from, int to, long seed, long last);
}
