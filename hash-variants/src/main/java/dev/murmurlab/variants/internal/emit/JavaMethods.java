package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Writes a program's Java methods, in the subset of Java that Janino compiles. Measured, exported
 * and promoted code all have these bodies.
 *
 * <p>The shape is for the JIT. FileKeys with no block and keys with one get straight-line methods
 * of their own, because entering an unrolled loop costs more than hashing them, and because a
 * method is inlined only while it is small. A tail is read by overlapping loads, never byte by
 * byte.
 */
final class JavaMethods extends JavaWriter {
  private static final String PARAMETERS = "(byte[] key, int offset, int length, long seed)";
  private static final String ARGUMENTS = "(key, offset, length, seed)";

  private final Program program;
  private final BlockLayout layout;
  private final boolean widens;

  private JavaMethods(Program program, boolean returnsLong) {
    super(program.width());
    this.program = program;
    this.layout = program.layout();
    this.widens = returnsLong && !wide;
  }

  /** The two methods of {@code Hash64}, and what they call. */
  static String forHash64(Program program) {
    JavaMethods methods = new JavaMethods(program, true);
    methods.line("@Override");
    methods.hash("public long hash");
    methods.line("");
    methods.line("@Override");
    methods.hashLong();
    return methods.withPrivateMethods();
  }

  /** A static {@code hash} that returns a word, and what it calls. */
  static String forExport(Program program) {
    JavaMethods methods = new JavaMethods(program, false);
    methods.line("/** Hashes {@code length} bytes of {@code key}, starting at {@code offset}. */");
    methods.hash("public static " + methods.type() + " hash");
    return methods.withPrivateMethods();
  }

  private boolean peelsFirstBlock() {
    return layout.blockBytes() >= 8;
  }

  private void hash(String head) {
    int threshold = layout.loopThreshold();
    open(head + PARAMETERS);
    open("if (length >= " + threshold + ")");
    if (peelsFirstBlock()) {
      open("if (length < " + (threshold + layout.stride()) + ")");
      result("oneBlock" + ARGUMENTS);
      close();
    }
    result("manyBlocks" + ARGUMENTS);
    close();
    stage(program.start(), program.neededAfterBlocks());
    tail("length", "offset", 0, false);
    result(finishCall());
    close();
  }

  private void result(String word) {
    line("return " + word + (widens ? " & 0xffffffffL;" : ";"));
  }

  private void hashLong() {
    Arithmetic arithmetic = program.arithmetic();
    Stage code =
        program.unrolled(
            Long.BYTES,
            (offset, count) ->
                wide
                    ? arithmetic.combine(
                        Operator.SHIFT_RIGHT, new Variable(LONG_KEY), new Constant(8L * offset))
                    : new Variable(LONG_KEY + offset));
    open("public long hashLong(long key, long seed)");
    stage(code, Set.of(Program.RESULT));
    result(Program.RESULT);
    close();
  }

  private String withPrivateMethods() {
    if (peelsFirstBlock()) {
      oneBlock();
    }
    manyBlocks();
    finish();
    return text() + JavaHelpers.calledBy(text(), program.width());
  }

  private void oneBlock() {
    Set<String> after = program.neededAfterBlocks();
    line("");
    open("private static " + type() + " oneBlock" + PARAMETERS);
    stage(program.start(), program.withoutWords(program.block().inputsFor(after)));
    block("offset", after);
    afterBlocks("length - " + layout.stride(), "offset + " + layout.stride());
  }

  private void manyBlocks() {
    Set<String> between = program.neededBetweenBlocks();
    line("");
    open("private static " + type() + " manyBlocks" + PARAMETERS);
    stage(program.start(), between);
    line("int at = offset;");
    line("int last = offset + length - " + layout.loopThreshold() + ";");
    open("for (; at <= last; at += " + layout.stride() + ")");
    block("at", between);
    close();
    afterBlocks("offset + length - at", "at");
  }

  private void block(String at, Set<String> wanted) {
    Set<String> read = program.block().inputsFor(wanted);
    for (int i = 0; i < layout.words().size(); i++) {
      if (read.contains(layout.words().get(i))) {
        assign(layout.words().get(i), loadWord(at, i));
      }
    }
    stage(program.block(), wanted);
  }

  private void afterBlocks(String rest, String at) {
    line("int rest = " + rest + ";");
    tail("rest", at, layout.loopThreshold() - layout.stride(), true);
    line("return " + finishCall() + ";");
    close();
  }

  /**
   * The tail stage on {@code rest} bytes from {@code at}, of which there are {@code least} or more.
   */
  private void tail(String rest, String at, int least, boolean afterBlock) {
    List<String> conditions = new ArrayList<>();
    if (least < layout.shortestTail()) {
      conditions.add(rest + " > 0");
    }
    if (layout.loopThreshold() - 1 > layout.longestTail()) {
      conditions.add(rest + " <= " + layout.longestTail());
    }
    if (!conditions.isEmpty()) {
      open("if (" + String.join(" && ", conditions) + ")");
    }
    Set<String> read = program.tail().inputsFor(program.neededByFinish());
    if (!afterBlock && read.contains(Program.REST)) {
      line("int rest = length;");
    }
    if (afterBlock) {
      wordsAfterBlock(at, Math.max(least, layout.shortestTail()));
    } else {
      wordsOfShortKey();
    }
    stage(program.tail(), program.neededByFinish());
    if (!conditions.isEmpty()) {
      close();
    }
  }

  /** A short key may be all that its array holds, so its length decides which loads are safe. */
  private void wordsOfShortKey() {
    List<String> words = layout.words();
    String onlyWord = "loadShort(key, offset, length)";
    if (words.size() == 1) {
      assign(words.get(0), onlyWord);
      return;
    }
    words.forEach(this::declare);
    for (int end = words.size() - 1; end >= 0; end--) {
      String test = "if (length > " + end * layout.wordBytes() + ")";
      if (end == words.size() - 1) {
        open(test);
      } else {
        reopen(end == 0 ? "else" : "else " + test);
      }
      String ending = end == 0 ? onlyWord : lastWord("length");
      for (int i = 0; i < words.size(); i++) {
        assign(words.get(i), i < end ? loadWord("offset", i) : i == end ? ending : literal(0));
      }
    }
    close();
  }

  /**
   * After a block, a word that would pass the key's end can start earlier and be shifted down, and
   * one that is wholly past it is masked. That needs no branch, which mixed lengths would
   * mispredict.
   */
  private void wordsAfterBlock(String at, int leastRest) {
    List<String> words = layout.words();
    for (int i = 0; i < words.size(); i++) {
      int from = i * layout.wordBytes();
      String word = lastWord("rest");
      if (i < words.size() - 1) {
        String gap = "gap" + i;
        line("int %s = Math.max(0, %s - rest);".formatted(gap, from + layout.wordBytes()));
        word = load(wordAt(at, i) + " - " + gap) + " >>> (8 * " + gap + ")";
      }
      boolean mayBeEmpty = leastRest <= from;
      assign(words.get(i), mayBeEmpty ? "(%s) & ((%s - rest) >> 31)".formatted(word, from) : word);
    }
  }

  /**
   * The word in which the key ends: the key's last bytes, shifted down to pad them with zeros. Java
   * takes the count modulo the width, so it is right whichever word of the block that is.
   */
  private String lastWord(String rest) {
    return load("offset + length - " + layout.wordBytes()) + " >>> (-8 * " + rest + ")";
  }

  private String wordAt(String at, int index) {
    return index == 0 ? at : at + " + " + index * layout.wordBytes();
  }

  private String loadWord(String at, int index) {
    return load(wordAt(at, index));
  }

  private String load(String at) {
    return "load" + layout.width() + "(key, " + at + ")";
  }

  private void finish() {
    line("");
    open("private static " + type() + " finish" + finishList(true));
    program.neededByFinish().forEach(this::markDeclared);
    stage(program.finish(), Set.of(Program.RESULT));
    line("return " + Program.RESULT + ";");
    close();
  }

  private String finishCall() {
    return "finish" + finishList(false);
  }

  private String finishList(boolean typed) {
    List<String> items = new ArrayList<>();
    for (String name : program.neededByFinish()) {
      items.add(
          switch (name) {
            case Program.SEED -> typed ? "long seed" : "seed";
            case Program.LENGTH -> typed ? "int length" : "length";
            default -> (typed ? type() + " " : "") + identifier(name);
          });
    }
    return "(" + String.join(", ", items) + ")";
  }
}
