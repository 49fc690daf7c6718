package dev.murmurlab.variants.internal.analysis;

import static java.util.stream.Collectors.groupingBy;

import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Estimates how often a processor guesses a hash's path wrongly, where the lengths of keys come in
 * random order. At each test, and for each loop's number of rounds, it guesses what is most
 * frequent among the keys that came the same way.
 */
final class BranchModel {
  private final Arithmetic arithmetic;
  private final long length;
  private final List<Long> path = new ArrayList<>();
  private long rest;
  private long turns;

  private BranchModel(Arithmetic arithmetic, int length) {
    this.arithmetic = arithmetic;
    this.length = length;
    rest = length;
  }

  /** How many turns all loops take on a key of this length. */
  static long turns(Program program, int length) {
    BranchModel key = new BranchModel(program.arithmetic(), length);
    key.follow(program.whole());
    return key.turns;
  }

  /** The wrong guesses a key. */
  static double misses(Program program, int[] lengths) {
    Stage whole = program.whole();
    List<List<Long>> paths = new ArrayList<>();
    for (int length : lengths) {
      BranchModel key = new BranchModel(program.arithmetic(), length);
      key.follow(whole);
      paths.add(key.path);
    }
    return (double) misses(paths, 0) / lengths.length;
  }

  private static int misses(List<List<Long>> paths, int depth) {
    if (paths.get(0).size() == depth) {
      return 0;
    }
    Collection<List<List<Long>>> ways =
        paths.stream().collect(groupingBy(each -> each.get(depth))).values();
    return paths.size()
        - ways.stream().mapToInt(List::size).max().orElseThrow()
        + ways.stream().mapToInt(way -> misses(way, depth + 1)).sum();
  }

  private void follow(Stage stage) {
    for (Statement statement : stage.statements()) {
      if (statement instanceof Branch branch) {
        boolean taken =
            arithmetic.evaluate(branch.test(), name -> name.equals(Program.REST) ? rest : length)
                != 0;
        path.add(taken ? 1L : 0L);
        follow(taken ? branch.then() : branch.otherwise());
      } else if (statement instanceof Loop loop) {
        long rounds = Math.max(0, Math.floorDiv(rest - loop.least(), loop.step()) + 1);
        path.add(rounds);
        turns += rounds;
        rest -= rounds * loop.step();
      }
    }
  }
}
