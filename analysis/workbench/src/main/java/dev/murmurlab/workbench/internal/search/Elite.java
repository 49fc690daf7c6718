package dev.murmurlab.workbench.internal.search;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;

/** The best few members. Of equal scores the earlier one stays. */
final class Elite {
  static final int SIZE = 8;

  private final List<Member> members;
  private final int mostAlike;

  /** {@code mostAlike} limits the members of one score, so that one family cannot fill it. */
  Elite(List<Member> members, int mostAlike) {
    this.members = new ArrayList<>(members);
    this.mostAlike = mostAlike;
  }

  /** The members, best first. */
  List<Member> members() {
    return List.copyOf(members);
  }

  /** The score that a newcomer has to beat. */
  private double bar() {
    return members.size() < SIZE ? Double.POSITIVE_INFINITY : members.get(SIZE - 1).score();
  }

  double bestScore() {
    return members.isEmpty() ? Double.POSITIVE_INFINITY : members.get(0).score();
  }

  boolean admits(Member newcomer) {
    return newcomer.score() < bar()
        && members.stream().noneMatch(each -> each.identity().equals(newcomer.identity()))
        && members.stream().filter(each -> each.score() == newcomer.score()).count() < mostAlike;
  }

  void offer(Member newcomer) {
    if (admits(newcomer)) {
      members.add(newcomer);
      members.sort(comparingDouble(Member::score));
      if (members.size() > SIZE) {
        members.remove(SIZE);
      }
    }
  }

  void clear() {
    members.clear();
  }
}
