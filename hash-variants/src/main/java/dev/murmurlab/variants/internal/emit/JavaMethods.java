package dev.murmurlab.variants.internal.emit;

import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.ByteSpan;
import dev.murmurlab.variants.internal.program.Expression.Read;
import dev.murmurlab.variants.internal.program.LengthCondition;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Specializer;
import dev.murmurlab.variants.internal.program.Stage;
import dev.murmurlab.variants.internal.program.Statement;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes a program's Java methods, in the subset of Java that Janino compiles. Measured, exported
 * and promoted code all have these bodies.
 *
 * <p>The shape is for the JIT. Each of a few spans of lengths gets a method of its own, because
 * entering an unrolled loop costs more than hashing a short key, and because a method is inlined
 * only while it is small. The finish is shared between them for the same reason.
 */
final class JavaMethods extends JavaWriter {
  /** A block of fewer bytes is not worth a method for the keys that have just one. */
  private static final int SHORTEST_PEELED_BLOCK = 8;

  /** Keys of up to this many smaller blocks get a loop that is cheap to enter. */
  private static final int FEW_BLOCKS = 15;

  private static final int MOST_SHORT_PATHS = 2;
  private static final int MOST_PATHS_OF_A_WHOLE_TAIL = 5;
  private static final int MOST_FINISH_PARAMETERS = 8;

  /** How a family of methods hands over the hash. */
  private enum Result {
    INT("int", ""),
    LONG("long", ""),
    BOTH_WORDS("void", "Wide");

    final String type;
    final String suffix;

    Result(String type, String suffix) {
      this.type = type;
      this.suffix = suffix;
    }
  }

  private final Program program;
  private final Result result;
  private final List<String> outputs;
  private final JavaParts parts;
  private final JavaLeftovers leftovers;

  private JavaMethods(Program program, Result result) {
    super(program.width());
    this.program = program;
    this.result = result;
    int bits =
        result == Result.BOTH_WORDS
            ? program.outputWidth()
            : Math.min(Long.SIZE, program.outputWidth());
    this.outputs = program.outputs().subList(0, bits / program.width());
    this.parts = new JavaParts(this, "part" + result.suffix);
    this.leftovers = new JavaLeftovers(this, "leftover" + result.suffix);
  }

  /** The methods of {@code Hash64} or {@code Hash128}, and what they call. */
  static String forInterface(Program program, boolean forFilters) {
    JavaMethods first = new JavaMethods(program, Result.LONG);
    first.line("@Override");
    first.hash("public");
    first.hashLong();
    if (forFilters) {
      first.seededLongs();
    }
    String text = first.text();
    if (program.outputWidth() > Long.SIZE) {
      JavaMethods both = new JavaMethods(program, Result.BOTH_WORDS);
      both.line("");
      both.line("@Override");
      both.hash("public");
      text += both.text();
    }
    return text + JavaHelpers.calledBy(text, program);
  }

  /** A static {@code hash}, and what it calls. */
  static String forExport(Program program) {
    int bits = program.outputWidth();
    JavaMethods methods =
        new JavaMethods(
            program, bits == 32 ? Result.INT : bits == 64 ? Result.LONG : Result.BOTH_WORDS);
    methods.line("/** Hashes {@code length} bytes of {@code key}, starting at {@code offset}. */");
    methods.hash("public static");
    return methods.text() + JavaHelpers.calledBy(methods.text(), program);
  }

  /** The lengths at which a new method takes over. */
  private List<Long> cuts() {
    BlockLayout layout = program.layout();
    if (!layout.hasBlockLoop()) {
      return cutsOfAWholeTail();
    }
    long threshold = layout.loopThreshold();
    List<Long> cuts = new ArrayList<>();
    program.pathLengths().stream()
        .filter(length -> length > 2L * Long.BYTES && length < threshold)
        .limit(MOST_SHORT_PATHS)
        .forEach(cuts::add);
    cuts.add(threshold);
    if (cuts.size() == 1) {
      int blocks = layout.blockBytes() >= SHORTEST_PEELED_BLOCK ? 1 : FEW_BLOCKS;
      cuts.add(threshold + (long) blocks * layout.stride());
    }
    return cuts;
  }

  /** Each path gets a method, in which its reads are known to be inside the key. */
  private List<Long> cutsOfAWholeTail() {
    List<Long> cuts =
        program.pathLengths(Set.of(Program.LENGTH)).stream()
            .filter(length -> length > Long.BYTES)
            .limit(MOST_PATHS_OF_A_WHOLE_TAIL)
            .toList();
    return cuts.isEmpty() ? List.of(Long.BYTES + 1L) : cuts;
  }

  private void hash(String modifiers) {
    List<Long> cuts = cuts();
    String parameters = "(byte[] key, int offset, int length, long seed" + out("long[] out") + ")";
    open(modifiers + " " + result.type + " hash" + parameters);
    open("if (length >= " + cuts.get(0) + ")");
    for (int i = 0; i < cuts.size(); i++) {
      boolean last = i == cuts.size() - 1;
      if (!last) {
        open("if (length < " + cuts.get(i + 1) + ")");
      }
      String call = methodFrom(cuts.get(i)) + "(key, offset, length, seed" + out("out") + ");";
      line(result == Result.BOTH_WORDS ? call : "return " + call);
      if (result == Result.BOTH_WORDS) {
        line("return;");
      }
      close();
    }
    body(new ByteSpan(0, cuts.get(0) - 1));
    for (int i = 0; i < cuts.size(); i++) {
      line("");
      open("private static " + result.type + " " + methodFrom(cuts.get(i)) + parameters);
      body(
          new ByteSpan(
              cuts.get(i), i == cuts.size() - 1 ? Integer.MAX_VALUE : cuts.get(i + 1) - 1));
    }
    if (calls(text(), finishName())) {
      finish();
    }
    leftovers.writeMethods();
    parts.writeMethods();
  }

  private String out(String text) {
    return result == Result.BOTH_WORDS ? ", " + text : "";
  }

  private String methodFrom(long length) {
    return "from" + length + "Bytes" + result.suffix;
  }

  /** The rest of the method that is open. */
  private void body(ByteSpan lengths) {
    keysAreShort = lengths.most() < Integer.MAX_VALUE;
    Stage whole = Specializer.forLengths(program.whole(), arithmetic, lengths).prunedTo(outputs);
    if (!JavaParts.fitsAMethod(whole)) {
      parts.write(whole, outputs);
      handOver();
    } else if (sharesFinish()) {
      leftovers.write(
          Specializer.forLengths(program.beforeFinish(), arithmetic, lengths)
              .prunedTo(finishInputs()),
          finishInputs());
      line((result == Result.BOTH_WORDS ? "" : "return ") + finishName() + finishList(false) + ";");
    } else {
      leftovers.write(whole, outputs);
      handOver();
    }
    close();
  }

  private void handOver() {
    if (result == Result.BOTH_WORDS) {
      line("out[0] = " + asLong(outputs.subList(0, outputs.size() / 2)) + ";");
      line("out[1] = " + asLong(outputs.subList(outputs.size() / 2, outputs.size())) + ";");
    } else {
      line("return " + (result == Result.INT ? identifier(outputs.get(0)) : asLong(outputs)) + ";");
    }
  }

  private String asLong(List<String> words) {
    String low = identifier(words.get(0)) + (wide ? "" : " & 0xffffffffL");
    return words.size() == 1
        ? low
        : "(%s) | ((long) %s << 32)".formatted(low, identifier(words.get(1)));
  }

  /** Left to the interface's own method where it would be too large to compile. */
  private void hashLong() {
    Stage code = program.unrolled(Long.BYTES).prunedTo(outputs);
    if (JavaParts.fitsAMethod(code)) {
      line("");
      line("@Override");
      open("public long hashLong(long key, long seed)");
      keyIsLong = true;
      stage(code);
      keyIsLong = false;
      handOver();
      close();
    }
  }

  /** {@code hashLong} cut in two at its first read, so that a filter prepares its seed once. */
  private void seededLongs() {
    Stage code = program.unrolled(Long.BYTES).prunedTo(outputs);
    line("");
    open("static LongUnaryOperator longs(long seed)");

    List<Statement> prepare =
        code.statements().stream()
            .takeWhile(each -> Stage.of(each).parts().noneMatch(Read.class::isInstance))
            .toList();
    Stage rest = new Stage(code.statements().subList(prepare.size(), code.statements().size()));
    List<String> prepared =
        rest.inputsFor(outputs).stream()
            .filter(name -> !name.equals(Program.SEED) && !name.equals(Program.SEED_HIGH))
            .toList();
    stage(new Stage(prepare));
    boolean needsSeed = prepared.size() < rest.inputsFor(outputs).size();
    StringBuilder arguments = new StringBuilder(needsSeed ? "key, seed" : "key");
    StringBuilder parameters = new StringBuilder(needsSeed ? "long key, long seed" : "long key");
    for (String name : prepared) {
      line("%s kept_%s = %s;".formatted(type(), identifier(name), identifier(name)));
      arguments.append(", kept_").append(identifier(name));
      parameters.append(", ").append(declaration(name));
    }
    line("return key -> afterSeed(" + arguments + ");");
    close();
    line("");
    open("private static long afterSeed(" + parameters + ")");
    prepared.forEach(this::markDeclared);
    keyIsLong = true;
    stage(rest);
    keyIsLong = false;
    handOver();
    close();
  }

  /** A finish that tests the length or reads the key is better rewritten for each span. */
  private boolean sharesFinish() {
    Stage finish = program.finish().prunedTo(outputs);
    return !finish.isEmpty()
        && finish.statements().stream().allMatch(Assignment.class::isInstance)
        && finish
            .parts()
            .noneMatch(part -> part instanceof Read || LengthCondition.of(part).isPresent())
        && finishInputs().size() <= MOST_FINISH_PARAMETERS;
  }

  private Set<String> finishInputs() {
    return program.finish().inputsFor(outputs);
  }

  private String finishName() {
    return "finish" + result.suffix;
  }

  private void finish() {
    line("");
    open("private static " + result.type + " " + finishName() + finishList(true));
    finishInputs().forEach(this::markDeclared);
    stage(program.finish().prunedTo(outputs));
    handOver();
    close();
  }

  private String finishList(boolean typed) {
    Set<String> items = new LinkedHashSet<>();
    for (String name : finishInputs()) {
      items.add(
          switch (name) {
            case Program.SEED, Program.SEED_HIGH -> typed ? "long seed" : "seed";
            case Program.LENGTH -> typed ? "int length" : "length";
            default -> (typed ? type() + " " : "") + identifier(name);
          });
    }
    if (result == Result.BOTH_WORDS) {
      items.add(typed ? "long[] out" : "out");
    }
    return "(" + String.join(", ", items) + ")";
  }
}
