package dev.murmurlab.battery.internal.fit.table;

/**
 * The runs of full slots in a linear-probing table, and what they cost. Neither depends on the
 * order in which the keys came, so one sweep over their home slots finds both, however long a run.
 */
public final class ProbeRuns {
  private final long slots;
  private final int keys;

  /** At index i: of the runs with 2^i to 2^(i + 1) − 1 slots, how many there are. */
  private final long[] runs = new long[Integer.SIZE];

  /** The same, for the keys in them. */
  private final long[] keysInRuns = new long[Integer.SIZE];

  private long displacement;
  private double passedByMisses;
  private int longest;
  private long longestStart;

  /** The first free slot after the keys so far. It may lie past the table's end. */
  private long next;

  private long start;

  /** The length of the run at slot 0, which is the end of any run that reaches the last slot. */
  private long first = -1;

  /** Places keys with these home slots, of which there are no more than the table has slots. */
  public ProbeRuns(BucketLoads homes, long slots) {
    this.slots = slots;
    keys = homes.keys();
    // The first sweep finds how many keys wrap around, and the second starts with them in place.
    homes.forEachOccupied((home, load) -> next = Math.max(next, home) + load);
    next = Math.max(0, next - slots);
    homes.forEachOccupied(this::place);
    if (first < 0) {
      count(0, keys);
    } else if (next >= slots) {
      count(start, slots - start + first);
    } else {
      count(0, first);
      count(start, next - start);
    }
  }

  private void place(int home, int load) {
    if (home > next) {
      if (first < 0) {
        first = next;
      } else {
        count(start, next - start);
      }
      start = home;
      next = home;
    }
    displacement += load * (next - home) + load * (load - 1L) / 2;
    next += load;
  }

  private void count(long from, long length) {
    if (length > 0) {
      int size = Long.SIZE - 1 - Long.numberOfLeadingZeros(length);
      runs[size]++;
      keysInRuns[size] += length;
      passedByMisses += (double) length * (double) (length + 1) / 2;
      if (length > longest) {
        longest = (int) length;
        longestStart = from;
      }
    }
  }

  /** The mean number of slots that a lookup reads to find a key. */
  public double hitProbes() {
    return 1 + (double) displacement / keys;
  }

  /** The same to miss, from a random slot. In a full table a miss reads every slot. */
  public double missProbes() {
    return keys == slots ? keys : 1 + passedByMisses / (double) slots;
  }

  /** The slots in the longest run. */
  public int longest() {
    return longest;
  }

  /** Whether a slot lies in the longest run. */
  public boolean isInLongest(int slot) {
    return Math.floorMod(slot - longestStart, slots) < longest;
  }

  /** The number of runs of 2^{@code size} slots or more. */
  public long runsFrom(int size) {
    long sum = 0;
    for (int i = size; i < runs.length; i++) {
      sum += runs[i];
    }
    return sum;
  }

  /** The keys in runs of 2^{@code size} slots or more, and fewer than twice that. */
  public long keysInRuns(int size) {
    return keysInRuns[size];
  }
}
