package dev.murmurlab.variants.internal.parse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Mixer.Op;
import dev.murmurlab.variants.Mixer.Step;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.Spelling;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads and writes the two notations of Chris Wellons's hash-prospector, in which we also let a
 * step have several distances, as in {@code xorr:23+51}.
 */
public final class MixerNotation {
  /** By Austin Appleby (fmix), Chris Wellons, David Stafford, Pelle Evensen and Jon Maiga. */
  public static final ImmutableMap<String, String> NAMED =
      ImmutableMap.of(
          "fmix32", "[16 85ebca6b 13 c2b2ae35 16]",
          "lowbias32", "[16 7feb352d 15 846ca68b 16]",
          "triple32", "[17 ed5ad4bb 11 ac4c1b51 15 31848bab 14]",
          "fmix64", "[33 ff51afd7ed558ccd 33 c4ceb9fe1a85ec53 33]",
          "mix13", "[30 bf58476d1ce4e5b9 27 94d049bb133111eb 31]",
          "moremur", "[27 3c79ac492ba7b653 33 1c69b3f74ac4ae35 27]",
          "mx3", "[32 bea225f9eb34556d 29 bea225f9eb34556d 32 bea225f9eb34556d 29]",
          "rrmxmx", "rot:0+15+40,mul:9fb21c651e98df25,xorr:28,mul:9fb21c651e98df25,xorr:28",
          "nasam", "rot:0+17+39,mul:9e6c63d0676a9a99,xorr:23+51,mul:9e6d62d06f6a9a9b,xorr:23+51");

  private static final int MOST_STEPS = 1000;
  private static final Splitter FIELDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();

  /** A step whose operand is still text, so that a space can leave it open. */
  public record Field(Op op, String operand) {}

  /** A mixer's text, split. The width is 0 where the text does not state it. */
  public record Pattern(int width, List<Field> fields) {}

  private MixerNotation() {}

  static String keyword(Op op) {
    return op.name().toLowerCase(Locale.ROOT);
  }

  public static boolean takesConstant(Op op) {
    return op == Op.XOR || op == Op.MUL || op == Op.ADD;
  }

  public static boolean takesSeveral(Op op) {
    return op == Op.ROT || op == Op.XORL || op == Op.XORR;
  }

  public static boolean takesShift(Op op) {
    return !takesConstant(op) && op != Op.NOT && op != Op.BSWAP;
  }

  /** {@code wanted} is 0 to infer the width. */
  public static Mixer parse(String text, int wanted) {
    Pattern pattern = split(text);
    List<Step> steps = pattern.fields().stream().map(MixerNotation::step).toList();
    if (wanted != 0 && pattern.width() != 0 && pattern.width() != wanted) {
      throw new VariantException(
          "%s is a %s-bit mixer, but the width is %s"
              .formatted(SourceText.quote(text), pattern.width(), wanted));
    }
    int stated = Math.max(wanted, pattern.width());
    return new Mixer(stated == 0 ? inferWidth(pattern.fields()) : stated, steps);
  }

  public static Pattern split(String text) {
    String body = CharMatcher.whitespace().trimFrom(text).toLowerCase(Locale.ROOT);
    String named = NAMED.get(body);
    if (named != null) {
      List<Field> fields = split(named).fields();
      return new Pattern(inferWidth(fields), fields);
    }
    if (body.startsWith("[") && body.endsWith("]")) {
      body = body.substring(1, body.length() - 1);
    }
    List<String> words = FIELDS.limit(MOST_STEPS + 1).splitToList(body.replace(": ", ":"));
    if (words.isEmpty() || words.size() > MOST_STEPS) {
      throw new VariantException("a mixer has 1 to " + MOST_STEPS + " steps");
    }
    String first = words.get(0);
    if (first.equals("bits:32") || first.equals("bits:64")) {
      int width = first.equals("bits:32") ? 32 : 64;
      return new Pattern(width, operations(words.subList(1, words.size())));
    }
    boolean alternating = first.matches("[0-9?][^:]*");
    return new Pattern(0, alternating ? alternating(words, text) : operations(words));
  }

  private static List<Field> alternating(List<String> words, String text) {
    if (words.size() < 3 || words.size() % 2 == 0) {
      throw new VariantException(
          SourceText.quote(text)
              + " must alternate shifts and multipliers and end with a shift,"
              + " as in '16 7feb352d 15 846ca68b 16'");
    }
    return IntStream.range(0, words.size())
        .mapToObj(i -> new Field(alternatingOp(i), words.get(i)))
        .toList();
  }

  private static Op alternatingOp(int position) {
    return position % 2 == 0 ? Op.XORR : Op.MUL;
  }

  private static List<Field> operations(List<String> words) {
    List<String> keywords = Arrays.stream(Op.values()).map(MixerNotation::keyword).toList();
    List<Field> fields = new ArrayList<>();
    for (String word : words) {
      List<String> halves = Splitter.on(':').limit(2).splitToList(word);
      String keyword = halves.get(0);
      if (!keywords.contains(keyword)) {
        boolean isName = words.size() == 1 && halves.size() == 1;
        List<String> known = isName ? Mixer.names() : keywords;
        throw new VariantException(
            "unknown mixer %s%s (known: %s)%s"
                .formatted(
                    isName ? "" : "operation ",
                    SourceText.quote(keyword),
                    String.join(", ", known),
                    Spelling.suggest(keyword, known)));
      }
      Op op = Op.valueOf(keyword.toUpperCase(Locale.ROOT));
      fields.add(new Field(op, halves.size() == 2 ? halves.get(1) : ""));
    }
    return fields;
  }

  public static Step step(Field field) {
    Op op = field.op();
    String operand = field.operand();
    if (takesConstant(op) && digits(operand).matches("[0-9a-f]{1,16}")) {
      return new Step(op, Long.parseUnsignedLong(digits(operand), 16));
    }
    if (takesShift(op)
        && operand.matches("[0-9]{1,9}(\\+[0-9]{1,9}){0,%s}".formatted(takesSeveral(op) ? 7 : 0))) {
      int[] distances =
          Splitter.on('+').splitToStream(operand).mapToInt(Integer::parseInt).toArray();
      // The mixer refuses any that fits a byte, and knows its width when it does.
      return distances.length == 1 && distances[0] <= 0xff
          ? new Step(op, distances[0])
          : stepOf(op, distances);
    }
    if (!takesConstant(op) && !takesShift(op) && operand.isEmpty()) {
      return new Step(op, 0);
    }
    String rule =
        takesConstant(op)
            ? "a constant of up to 16 hex digits"
            : takesSeveral(op)
                ? "a shift in decimal, or up to eight joined by '+'"
                : takesShift(op) ? "a shift in decimal" : "no operand";
    throw new VariantException(
        "mixer step '%s' takes %s, but has %s"
            .formatted(keyword(op), rule, operand.isEmpty() ? "none" : SourceText.quote(operand)));
  }

  /**
   * A step with up to eight different distances. {@code XORR} with 23 and 51 is {@code x ^= x >>>
   * 23 ^ x >>> 51}, and {@code ROT} with 0, 15 and 40 is {@code x ^= rotl(x, 15) ^ rotl(x, 40)}.
   */
  public static Step stepOf(Op op, int... distances) {
    int[] sorted = Arrays.stream(distances).sorted().distinct().toArray();
    if (sorted.length != distances.length
        || sorted.length < 1
        || sorted.length > Long.BYTES
        || sorted[0] < 0
        || sorted[sorted.length - 1] >= Long.SIZE) {
      throw new VariantException(
          "a mixer step takes 1 to 8 different distances below the width, not "
              + Arrays.toString(distances));
    }
    long operand = 0;
    for (int i = 0; i < sorted.length; i++) {
      operand |= (long) sorted[i] << (Byte.SIZE * i);
    }
    return new Step(op, operand);
  }

  private static String digits(String constant) {
    return constant.replaceFirst("^0x", "");
  }

  private static int inferWidth(List<Field> fields) {
    List<Field> constants = fields.stream().filter(field -> takesConstant(field.op())).toList();
    boolean wide =
        constants.isEmpty()
            ? fields.stream()
                .flatMap(field -> step(field).distances().stream())
                .anyMatch(distance -> distance >= 32)
            : constants.stream().anyMatch(field -> digits(field.operand()).length() > 8);
    return wide ? 64 : 32;
  }

  public static String format(Mixer mixer) {
    List<Field> fields =
        mixer.steps().stream()
            .map(step -> new Field(step.op(), operand(step, mixer.width())))
            .toList();
    int count = fields.size();
    if (count >= 3
        && count % 2 == 1
        && IntStream.range(0, count).allMatch(i -> fields.get(i).op() == alternatingOp(i))) {
      return fields.stream().map(Field::operand).collect(Collectors.joining(" ", "[", "]"));
    }
    String prefix = inferWidth(fields) == mixer.width() ? "" : "bits:" + mixer.width() + ",";
    return fields.stream()
        .map(f -> keyword(f.op()) + (f.operand().isEmpty() ? "" : ":" + f.operand()))
        .collect(Collectors.joining(",", prefix, ""));
  }

  private static String operand(Step step, int width) {
    if (takesConstant(step.op())) {
      return Strings.padStart(Long.toHexString(step.operand()), width / 4, '0');
    }
    return takesShift(step.op()) ? distances(step) : "";
  }

  public static String distances(Step step) {
    return step.operand() <= 0
        ? Long.toString(step.operand())
        : step.distances().stream().map(String::valueOf).collect(Collectors.joining("+"));
  }
}
