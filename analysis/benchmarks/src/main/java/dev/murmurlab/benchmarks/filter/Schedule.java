package dev.murmurlab.benchmarks.filter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The order in which filters take turns in one JVM. */
record Schedule(List<Contender> contenders, int keys) {
  /** The keys in a turn. Every number of keys is a multiple of it. */
  static final int TURN = 100_000;

  private static final int QUERY_ROUNDS = 20;

  /** What a filter does in a turn. */
  enum Task {
    ADD,
    HIT,
    MISS,
    BITS,
    REMOVE
  }

  /** One filter's task, on that many keys from an index. */
  record Turn(int contender, Task task, int from, int keys) {}

  /** Enough to measure a rate of 0.001 to about 2%. */
  int absentKeys() {
    return QUERY_ROUNDS * TURN;
  }

  /**
   * In each round every filter has one turn, in a new order, since the first has to fetch the keys.
   * A static filter is built in one turn, halfway through the others' filling.
   */
  List<Turn> turns() {
    List<Turn> turns = new ArrayList<>();
    Random random = new Random(1);
    int fillRounds = keys / TURN;
    for (int round = 0; round < fillRounds; round++) {
      for (int i : order(random)) {
        if (!contenders.get(i).isStatic()) {
          turns.add(new Turn(i, Task.ADD, round * TURN, TURN));
        } else if (round == fillRounds / 2) {
          turns.add(new Turn(i, Task.ADD, 0, keys));
        }
      }
    }
    for (int round = 0; round < QUERY_ROUNDS; round++) {
      for (int i : order(random)) {
        turns.add(new Turn(i, Task.HIT, round % fillRounds * TURN, TURN));
      }
      for (int i : order(random)) {
        turns.add(new Turn(i, Task.MISS, round * TURN, TURN));
      }
    }
    order(random).forEach(i -> turns.add(new Turn(i, Task.BITS, 0, 0)));
    for (int round = 0; round < fillRounds; round++) {
      for (int i : order(random)) {
        if (contenders.get(i).removes()) {
          turns.add(new Turn(i, Task.REMOVE, round * TURN, TURN));
        }
      }
    }
    return turns;
  }

  private List<Integer> order(Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, contenders.size()).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }
}
