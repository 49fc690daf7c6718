package dev.murmurlab.workbench.internal.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the robustBF experiment measured. All but the times are the same in every run of one size.
 *
 * @param count the number of keys that every filter was sized for
 * @param targetRate the false-positive rate that every filter was sized for
 * @param authors the counts that explain the authors' filter
 * @param querySets the paper's four query sets, then the two fair ones
 * @param filters the filters compared, the authors' first
 * @param removal what the counting filter's extra memory buys
 * @param strides the authors' filter with each block stride in its hash, by rising stride
 * @param strideChosenByPaperSets the variant in {@code strides} with the fewest false positives on
 *     the paper's query sets; among equals, the one that sets the fewest bits
 */
public record PaperResults(
    long count,
    double targetRate,
    Authors authors,
    List<QuerySet> querySets,
    List<Filter> filters,
    Removal removal,
    List<Stride> strides,
    String strideChosenByPaperSets) {

  /**
   * The filter of the authors' program, holding the paper's keys.
   *
   * @param rows the grid's X
   * @param columns the grid's Y
   * @param bits the bits that a probe can reach: X × Y × 61
   * @param distinctHashes the distinct hashes of the {@code count} keys under the first seed
   * @param bitsSet the bits that those keys set
   * @param evenOddFalsePositives the odd numbers reported present after adding the even ones
   * @param evenOddQueries the odd numbers asked for
   */
  public record Authors(
      int rows,
      int columns,
      long bits,
      long distinctHashes,
      long bitsSet,
      long evenOddFalsePositives,
      long evenOddQueries) {}

  /**
   * Keys to add to an empty filter, and keys to ask it for.
   *
   * @param name same, mixed, disjoint, random, even-odd or hex
   * @param description what is added and what is asked for, in plain words
   * @param fair whether absent keys come from the population of the added ones; the paper's do not
   * @param added the number of keys added
   * @param queries the number of keys asked for
   * @param absent how many of those were not added; 0 for the set "same"
   */
  public record QuerySet(
      String name, String description, boolean fair, long added, long queries, long absent) {}

  /**
   * One filter's figures. Bits set and times are taken on the paper's keys.
   *
   * @param name a short name for a table's row
   * @param description its shape, probes and hash, in plain words
   * @param memoryBytes the size of its array
   * @param bitsPerKey that size in bits, over {@code count}
   * @param bits the bits, or in a counting filter the counters, that a probe can reach
   * @param bitsSet how many of them are not zero
   * @param expectedBitsSet how many an ideal hash sets on average
   * @param insertNanos the time to hash and add one key
   * @param lookupNanos the time to hash and look up one key of the set "mixed", half of them absent
   * @param answers one entry for each of {@code querySets}, in the same order
   */
  public record Filter(
      String name,
      String description,
      long memoryBytes,
      double bitsPerKey,
      long bits,
      long bitsSet,
      long expectedBitsSet,
      double insertNanos,
      double lookupNanos,
      List<Answers> answers) {}

  /**
   * How one filter answered one query set.
   *
   * @param querySet the query set's name
   * @param falseNegatives the added keys reported absent; 0 in a sound filter
   * @param falsePositives the absent keys reported present
   * @param rate false positives over absent keys; null where the set has no absent keys
   * @param expectedRate the rate of a filter of this shape and load with an ideal hash
   */
  public record Answers(
      String querySet,
      long falseNegatives,
      long falsePositives,
      @Nullable Rate rate,
      double expectedRate) {}

  /**
   * A measured rate with its 95% interval. With no hits in N queries, {@code value} and {@code low}
   * are 0 and {@code high} is 3/N: show it as "under {@code high}", never as zero.
   *
   * @param hits the false positives
   * @param queries the absent keys asked for
   * @param value hits over queries
   * @param low the interval's lower end
   * @param high the interval's upper end
   */
  public record Rate(long hits, long queries, double value, double low, double high) {}

  /**
   * The counting filter after the paper's keys were added and the lower half of them removed.
   *
   * @param falseNegatives the remaining keys reported absent
   * @param rate how often a removed key is still reported present
   * @param expectedRate the rate of a filter that never held the removed keys
   */
  public record Removal(long falseNegatives, Rate rate, double expectedRate) {}

  /**
   * The authors' filter with a hash that reads four bytes a block and advances by {@code stride}.
   *
   * @param variant the hash's name in the catalogue
   * @param stride the bytes from one block to the next: 4 reads every byte, and 7 is the authors'
   * @param distinctHashes the distinct hashes of the paper's keys under the first seed
   * @param bitsSet the bits that those keys set
   * @param paperSets false positives on the paper's query sets together
   * @param evenOdd false positives on the fair set "even-odd"
   * @param passesSanity whether the hash passes the sanity check, where every input byte must
   *     matter
   * @param passesBattery whether the hash passes the battery's quick profile
   * @param reason the battery's first reason to fail it, in plain words; null if it passes
   */
  public record Stride(
      String variant,
      int stride,
      long distinctHashes,
      long bitsSet,
      Rate paperSets,
      Rate evenOdd,
      boolean passesSanity,
      boolean passesBattery,
      @Nullable String reason) {}
}
