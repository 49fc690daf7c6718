package dev.murmurlab.workbench.internal.pair.family;

import com.google.common.primitives.UnsignedLongs;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a hash's code suggests to a search, which still judges by the hash's values alone.
 *
 * @param constants its large numbers, the 64-bit ones first
 * @param suspects pairs that were solved from its definition, the most promising first
 */
public record CodeHints(List<Long> constants, List<KeyPair> suspects) {
  /** More than this are a table, whose entries do not meet the key as they are. */
  private static final int MOST_CONSTANTS = 64;

  private static final Pattern NUMBER =
      Pattern.compile("\\b(?:0[xX](\\p{XDigit}{7,16})(?!\\p{XDigit})|(\\d{8,20})(?!\\d))");

  /** Reads a variant's definition if there is one, and otherwise the C source or the Java class. */
  public static CodeHints of(HashSource source, @Nullable String definition) {
    if (definition != null) {
      Variant variant = Variant.parse(definition, "definition");
      List<KeyPair> suspects =
          variant.seedIndependentCollision().map(List::of).orElseGet(variant::suspectPairs).stream()
              .map(pair -> new KeyPair(pair.first(), pair.second()))
              .toList();
      return new CodeHints(largest(inText(definition)), suspects);
    }
    Stream<Long> numbers =
        source instanceof HashSource.Foreign foreign
            ? Stream.concat(
                inText(foreign.hash().sourceText()),
                foreign.hash().codeClass().stream().flatMap(CodeHints::inClass))
            : classesOf(source.loadFor(0)).flatMap(CodeHints::inClass);
    return new CodeHints(largest(numbers), List.of());
  }

  /** Limits and masks, which have few bits set or few clear, are tried anyway. */
  private static List<Long> largest(Stream<Long> numbers) {
    return numbers
        .filter(number -> Long.bitCount(number ^ number << 1) >= 6 && number >>> 20 != 0)
        .distinct()
        .sorted(Comparator.comparing(number -> number >>> Integer.SIZE == 0))
        .limit(MOST_CONSTANTS)
        .toList();
  }

  private static Stream<Long> inText(String text) {
    return NUMBER
        .matcher(text.replaceAll("(?<=\\p{XDigit})_(?=\\p{XDigit})", ""))
        .results()
        .map(
            match ->
                match.group(1) == null
                    ? new BigInteger(match.group(2)).longValue()
                    : UnsignedLongs.parseUnsignedLong(match.group(1), 16));
  }

  /** A built-in hash is an object of its own, or a lambda around a library's hasher. */
  private static Stream<Class<?>> classesOf(Object hash) {
    List<Class<?>> classes = new ArrayList<>(List.of(hash.getClass()));
    try {
      for (Field field : hash.getClass().getDeclaredFields()) {
        if (!field.getType().isPrimitive() && field.trySetAccessible()) {
          classes.add(Objects.requireNonNullElse(field.get(hash), hash).getClass());
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("an accessible field can be read", e);
    }
    return classes.stream();
  }

  private static Stream<Long> inClass(Class<?> type) {
    List<Long> numbers = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      String file = "/" + each.getName().replace('.', '/') + ".class";
      try (InputStream code = each.getResourceAsStream(file)) {
        if (code != null) {
          readConstantPool(new DataInputStream(code), numbers);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return numbers.stream();
  }

  /** The tags and sizes are those of the JVM specification, section 4.4. */
  private static void readConstantPool(DataInputStream in, List<Long> numbers) throws IOException {
    in.skipNBytes(Long.BYTES);
    for (int left = in.readUnsignedShort() - 1; left > 0; left--) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> in.skipNBytes(in.readUnsignedShort());
        case 3 -> numbers.add(Integer.toUnsignedLong(in.readInt()));
        case 5 -> numbers.add(in.readLong());
        case 6 -> in.skipNBytes(8);
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        default -> in.skipNBytes(4);
      }
      // A long or a double takes two entries.
      left -= tag == 5 || tag == 6 ? 1 : 0;
    }
  }
}
