package dev.murmurlab.variants.internal.program;

import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.program.Statement.Branch;
import dev.murmurlab.variants.internal.program.Statement.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a variant computes, checked and resolved: the input of the emitters and the analyses. Its
 * skeleton, which says when each stage runs and on which bytes, is written down in {@link #whole}.
 *
 * @param outputs the variables that make up the hash, the lowest bits first
 */
public record Program(
    BlockLayout layout,
    int seedWidth,
    List<String> outputs,
    Stage start,
    Stage block,
    Stage tail,
    Stage finish) {
  public static final String SEED = "seed";

  /** The seed's high half, where words have 32 bits. No variable can have this name. */
  public static final String SEED_HIGH = "seed.high";

  public static final String LENGTH = "len";

  /** How many bytes the loops have not yet taken. */
  public static final String REST = "rest";

  /** The offset of the first of those bytes. */
  public static final Expression CURSOR =
      new Operation(Operator.SUBTRACT, new Variable(LENGTH), new Variable(REST));

  /** The bits in a variable. */
  public int width() {
    return layout.width();
  }

  public int outputWidth() {
    return width() * outputs.size();
  }

  public Arithmetic arithmetic() {
    return new Arithmetic(width());
  }

  public List<Stage> stages() {
    return List.of(start, block, tail, finish);
  }

  public Stage whole() {
    return beforeFinish().then(finish);
  }

  public Stage beforeFinish() {
    Stage opening = Stage.of(new Assignment(REST, new Variable(LENGTH))).then(start);
    if (!layout.hasBlockLoop()) {
      return opening.then(tailWords()).then(tail);
    }
    Variable rest = new Variable(REST);
    Stage guardedTail =
        when(
            atMost(new Constant(layout.shortestTail()), rest),
            when(atMost(rest, new Constant(layout.longestTail())), tailWords().then(tail)));
    return opening
        .then(Stage.of(new Loop(layout.loopThreshold(), layout.stride(), words().then(block))))
        .then(guardedTail);
  }

  private Stage words() {
    List<Statement> reads = new ArrayList<>();
    for (String word : layout.words()) {
      Constant ahead = new Constant((long) reads.size() * layout.wordBytes());
      reads.add(
          new Assignment(
              word,
              new Read(arithmetic().combine(Operator.ADD, CURSOR, ahead), layout.wordBytes())));
    }
    return new Stage(reads);
  }

  /** The arms are alike, but after this one test no word in either needs a test of its own. */
  private Stage tailWords() {
    Expression longerThanAWord =
        atMost(new Constant(layout.wordBytes() + 1L), new Variable(LENGTH));
    return layout.words().size() == 1
        ? words()
        : Stage.of(new Branch(longerThanAWord, words(), words()));
  }

  private static Stage when(Expression test, Stage then) {
    return Stage.of(new Branch(test, then, Stage.EMPTY));
  }

  private static Expression atMost(Expression left, Expression right) {
    return new Operation(Operator.AT_MOST, left, right);
  }

  /** The hash of a key of one length as assignments alone, with their constants folded. */
  public Stage unrolled(int length) {
    return Specializer.forLength(whole(), arithmetic(), length).prunedTo(outputs);
  }

  /** The lengths and tail lengths at which a test in a stage changes its answer, in order. */
  public List<Long> pathLengths() {
    return pathLengths(Set.of(LENGTH, REST));
  }

  /** The same, for the tests of these variables alone. */
  public List<Long> pathLengths(Set<String> tested) {
    return stages().stream()
        .flatMap(Stage::parts)
        .filter(part -> part instanceof Operation)
        .flatMap(part -> LengthCondition.of(part).stream())
        .filter(test -> tested.contains(test.variable()))
        .flatMap(test -> Stream.of(test.span().least(), test.span().most() + 1))
        .filter(length -> length > 0 && length <= Integer.MAX_VALUE)
        .distinct()
        .sorted()
        .toList();
  }

  public Set<String> neededByFinish() {
    return finish.inputsFor(outputs);
  }

  /** The state and inputs that matter between one block and the next. */
  public Set<String> neededBetweenBlocks() {
    Stage forgetWords =
        new Stage(
            layout.words().stream()
                .<Statement>map(word -> new Assignment(word, Arithmetic.ZERO))
                .toList());
    Set<String> needed = forgetWords.then(tail).inputsFor(neededByFinish());
    if (layout.shortestTail() > 0 || layout.stride() > layout.blockBytes()) {
      needed.addAll(neededByFinish());
    }
    return forgetWords.then(block).inputsWhenRepeatedFor(needed);
  }
}
