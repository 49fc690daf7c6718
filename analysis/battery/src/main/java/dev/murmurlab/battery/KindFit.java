package dev.murmurlab.battery;

import dev.murmurlab.battery.Fit.Cause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one hash suits one kind of table.
 *
 * @param kind what the table was judged as
 * @param verdict {@code FAIL} if it is uneven; {@code UNJUDGED} if no hash could fail on so few
 *     keys
 * @param cause what a failure is due to; otherwise null
 * @param summary the verdict in words, with the reason for a failure where one is found
 * @param log10p the base-10 logarithm of a bound on the chance that an ideal hash does as badly
 * @param figures what the users of this kind feel
 * @param witnesses a few keys that show a failure: the hot ones, or some of the fullest bucket or
 *     the longest run
 * @param loads the load of each of up to 256 chains, partitions or nodes; otherwise empty. With two
 *     levels, the second one's buckets are adjacent
 * @param histogram how many buckets have each load. Under linear probing it counts the full slots
 *     by the length of their run, and in a sketch the registers by their value
 */
public record KindFit(
    TableKind kind,
    Verdict verdict,
    @Nullable Cause cause,
    String summary,
    double log10p,
    List<FitFigure> figures,
    List<String> witnesses,
    List<Integer> loads,
    List<Fit.LoadRange> histogram) {
  /** Copies the lists. */
  public KindFit {
    figures = List.copyOf(figures);
    witnesses = List.copyOf(witnesses);
    loads = List.copyOf(loads);
    histogram = List.copyOf(histogram);
  }
}
