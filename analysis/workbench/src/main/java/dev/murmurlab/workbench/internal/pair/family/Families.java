package dev.murmurlab.workbench.internal.pair.family;

import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the sets of a search. The weights of those that every hash gets add up to about 100. */
public final class Families {
  private static final String SOLVED = "words solved from the definition";

  private Families() {}

  /**
   * The sets for a hash whose code gave these hints, on keys of one length or, for null, of all.
   */
  public static List<PairSet> of(CodeHints hints, @Nullable Integer length) {
    List<KeyPair> suspects = hints.suspects();
    List<PairSet> sets =
        new ArrayList<>(length == null ? BitFamilies.sets() : BitFamilies.sets(length));
    sets.addAll(length == null ? WordFamilies.sets() : WordFamilies.sets(length));
    sets.addAll(ConstantFamilies.sets(hints.constants(), length));
    // Each set has four times the pairs of the one before, under a quarter of the seeds or fewer.
    int from = 0;
    for (int size = 2; from < suspects.size(); size *= 4) {
      List<KeyPair> part = suspects.subList(from, Math.min(suspects.size(), from + size));
      sets.add(
          new PairSet(
              SOLVED,
              from == 0 ? 12 : 4,
              (groups, random) ->
                  part.forEach(
                      pair -> groups.group(List.of(pair.firstBytes(), pair.secondBytes())))));
      from += size;
    }
    return sets;
  }
}
