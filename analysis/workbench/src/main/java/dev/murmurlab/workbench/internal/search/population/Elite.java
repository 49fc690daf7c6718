package dev.murmurlab.workbench.internal.search.population;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** The best few members, with only so many of any one family. Of equal scores the earlier stays. */
public final class Elite {
  /** How many members go into a search's final. */
  static final int FINALISTS = 8;

  /** At most {@code most} members may be related to a newcomer in this way, itself included. */
  record Kinship(BiPredicate<ScoredPoint, ScoredPoint> related, int most) {}

  private final List<ScoredPoint> members;
  private final List<Kinship> families;
  private final int size;
  private final List<Integer> choices;
  private final double leeway;

  Elite(List<ScoredPoint> members, int size, List<Kinship> families) {
    this(members, size, families, List.of(), 1);
  }

  /**
   * Beyond its size, it keeps the leader of each option in the dimensions {@code choices}, within
   * {@code leeway} times the best score.
   */
  Elite(
      List<ScoredPoint> members,
      int size,
      List<Kinship> families,
      List<Integer> choices,
      double leeway) {
    this.members = new ArrayList<>(members);
    this.size = size;
    this.families = families;
    this.choices = choices;
    this.leeway = leeway;
  }

  /** The best members whatever their families, as suits a space whose every point is tried. */
  public static Elite plain(List<ScoredPoint> members) {
    return new Elite(members, FINALISTS, List.of());
  }

  /** The members, best first. */
  public List<ScoredPoint> members() {
    return List.copyOf(members);
  }

  public double bestScore() {
    return members.isEmpty() ? Double.POSITIVE_INFINITY : members.get(0).score();
  }

  /** The score that a newcomer has to beat: that of the last of a full family, or of them all. */
  public double barFor(ScoredPoint newcomer) {
    return bar(members, newcomer);
  }

  public boolean admits(ScoredPoint newcomer) {
    return newcomer.score() < barFor(newcomer)
        && members.stream().noneMatch(each -> each.identity().equals(newcomer.identity()));
  }

  /** Takes the newcomer in if it is admitted, and drops those whom it has displaced. */
  public void offer(ScoredPoint newcomer) {
    if (!admits(newcomer)) {
      return;
    }
    List<ScoredPoint> ranked = new ArrayList<>(members);
    ranked.add(newcomer);
    ranked.sort(comparingDouble(ScoredPoint::score));
    members.clear();
    for (ScoredPoint member : ranked) {
      if (member.score() < bar(members, member)) {
        members.add(member);
      }
    }
  }

  public void clear() {
    members.clear();
  }

  private double bar(List<ScoredPoint> ranked, ScoredPoint newcomer) {
    double bar = ranked.size() < size ? Double.POSITIVE_INFINITY : ranked.get(size - 1).score();
    for (int choice : ranked.isEmpty() ? List.<Integer>of() : choices) {
      double leader = leeway * ranked.get(0).score();
      for (ScoredPoint member : ranked) {
        if (member.point().get(choice).equals(newcomer.point().get(choice))) {
          leader = Math.min(leader, member.score());
        }
      }
      bar = Math.max(bar, leader);
    }
    for (Kinship limit : families) {
      int relatives = 0;
      for (ScoredPoint member : ranked) {
        if (limit.related.test(member, newcomer) && ++relatives == limit.most) {
          bar = Math.min(bar, member.score());
        }
      }
    }
    return bar;
  }
}
