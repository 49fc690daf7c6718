package dev.murmurlab.variants.internal.program;

import com.google.common.collect.Sets;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Stage.Assignment;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What a variant computes, checked and resolved: the input of the emitters and the analyses. */
public record Program(
    BlockLayout layout, int seedWidth, Stage start, Stage block, Stage tail, Stage finish) {
  public static final String RESULT = "h";
  public static final String SEED = "seed";
  public static final String LENGTH = "len";
  public static final String REST = "rest";

  /** Gives the word that holds {@code count} bytes of a key, from {@code offset}. */
  public interface Loader {
    Expression load(int offset, int count);
  }

  public int width() {
    return layout.width();
  }

  public Arithmetic arithmetic() {
    return new Arithmetic(width());
  }

  public List<Stage> stages() {
    return List.of(start, block, tail, finish);
  }

  public Set<String> neededByFinish() {
    return finish.inputsFor(Set.of(RESULT));
  }

  /** The state and inputs that matter once the blocks are done. */
  public Set<String> neededAfterBlocks() {
    Set<String> needed = withoutWords(tail.inputsFor(neededByFinish()));
    if (!layout.runsTail(0) || layout.stride() > layout.blockBytes()) {
      needed.addAll(neededByFinish());
    }
    return needed;
  }

  /** The state and inputs that matter between one block and the next. */
  public Set<String> neededBetweenBlocks() {
    Set<String> needed = neededAfterBlocks();
    boolean grew = true;
    while (grew) {
      grew = needed.addAll(withoutWords(block.inputsFor(needed)));
    }
    return needed;
  }

  public Set<String> withoutWords(Set<String> names) {
    return new TreeSet<>(Sets.difference(names, Set.copyOf(layout.words())));
  }

  /** The whole hash of a key of one length as straight-line code, with its constants folded. */
  public Stage unrolled(int length, Loader loader) {
    List<Assignment> code = new ArrayList<>(start.assignments());
    for (int i = 0; i < layout.blocks(length); i++) {
      load(code, i * layout.stride(), length, loader);
      code.addAll(block.assignments());
    }
    int rest = layout.rest(length);
    if (layout.runsTail(rest)) {
      load(code, length - rest, length, loader);
      code.addAll(tail.assignments());
    }
    code.addAll(finish.assignments());
    return new Stage(code)
        .folded(arithmetic(), Map.of(LENGTH, new Constant(length), REST, new Constant(rest)))
        .prunedTo(Set.of(RESULT));
  }

  private void load(List<Assignment> code, int from, int length, Loader loader) {
    int offset = from;
    for (String word : layout.words()) {
      int count = Math.min(layout.wordBytes(), length - offset);
      Expression value = count > 0 ? loader.load(offset, count) : Arithmetic.ZERO;
      code.add(new Assignment(word, value, new SourceText(word, "", 0)));
      offset += layout.wordBytes();
    }
  }
}
