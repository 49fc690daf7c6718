package dev.murmurlab.workbench.internal.promotion;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.Promoted;
import dev.murmurlab.workbench.internal.io.FileBatch;
import dev.murmurlab.workbench.internal.io.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The generated files of a Murmurlab checkout, to which promotion appends. */
record FilterSource(Path project) {
  private static final String PACKAGE = Hash64.class.getPackageName();
  private static final Pattern LATEST = Pattern.compile("int LATEST = (\\d{1,4});");

  /** Lengths up to here cover each tail after zero to four blocks of 16 bytes. */
  private static final int SHORT_VECTORS = 80;

  /** A path for long keys mostly starts at one of these lengths, or just past it. */
  private static final int[] LONG_VECTORS = {96, 128, 192, 256, 384, 512, 1024};

  /** The number of the hash that the checkout's filter uses now. */
  int latest() throws IOException {
    if (!Files.isRegularFile(indexFile())) {
      throw new IOException(
          project.toAbsolutePath().normalize()
              + ": is not a checkout of Murmurlab; name one with --project");
    }
    Matcher latest = LATEST.matcher(Files.readString(indexFile()));
    if (!latest.find()) {
      throw new IOException(
          indexFile() + ": does not state LATEST; restore it from version control");
    }
    return Integer.parseInt(latest.group(1));
  }

  /**
   * Adds a hash under a number, with a copy of its definition among the evidence. The index comes
   * last: until it changes, the other files have no effect, and a second try writes over them.
   */
  void append(int number, Variant variant, Path evidence) throws IOException {
    try (FileBatch batch = new FileBatch()) {
      add(batch, evidence, variant.definition());
      add(batch, definitionFile(number), variant.definition());
      add(batch, vectorFile(number), vectorsText(variant));
      add(batch, classFile(number), classText(number, variant));
      add(batch, indexFile(), indexText(number));
      batch.commit();
    }
  }

  private static void add(FileBatch batch, Path file, String text) throws IOException {
    batch.add(OutputFile.claim(file, List.of()), OutputFile.Content.of(text));
  }

  Path definitionFile(int number) {
    return project
        .resolve("analysis/workbench/src/main/resources")
        .resolve(Promoted.resource(number));
  }

  Path vectorFile(int number) {
    return project.resolve("src/test/resources/promoted/" + number + ".tsv");
  }

  Path classFile(int number) {
    return indexFile().resolveSibling("GridHash" + number + ".java");
  }

  Path indexFile() {
    return project.resolve("src/main/java/" + PACKAGE.replace('.', '/') + "/GridHashes.java");
  }

  static String classText(int number, Variant variant) {
    return variant.javaSource(PACKAGE, "GridHash" + number);
  }

  static String indexText(int latest) {
    String cases =
        IntStream.rangeClosed(1, latest)
            .mapToObj(n -> "case " + n + " -> new GridHash" + n + "();")
            .collect(joining("\n      "));
    return """
        // Written by `murmurlab promote`. Do not edit.
        package %1$s;

        import java.util.function.LongUnaryOperator;

        /** The index of promoted hashes. */
        final class GridHashes {
          /** The number of the hash that new filters use. Numbers run from 1 to this one. */
          static final int LATEST = %2$d;

          private GridHashes() {}

          /** Returns the hash that was promoted under {@code number}. */
          static Hash64 numbered(int number) {
            return switch (number) {
              %3$s
              default -> throw new IllegalArgumentException("no promoted hash has the number " + number);
            };
          }

          /** Returns any hash as a function of longs. The latest prepares its seed only once. */
          static LongUnaryOperator longs(Hash64 hash, long seed) {
            return hash instanceof GridHash%2$d ? GridHash%2$d.longs(seed) : key -> hash.hashLong(key, seed);
          }
        }
        """
        .formatted(PACKAGE, latest, cases);
  }

  /** What the measured code gave, which the shipped class must give for good. */
  static String vectorsText(Variant variant) {
    Hash64 hash = variant.compile();
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("seed\tkey\thash\n");
    for (long seed : new long[] {0, random.nextLong() | Long.MIN_VALUE}) {
      for (int length = 0; length <= SHORT_VECTORS; length++) {
        text.append(vector(hash, seed, length, random));
      }
    }
    for (int length : LONG_VECTORS) {
      for (int more : new int[] {0, 1, 49}) {
        text.append(vector(hash, random.nextLong(), length + more, random));
      }
    }
    return text.toString();
  }

  private static String vector(Hash64 hash, long seed, int length, Random random) {
    HexFormat hex = HexFormat.of();
    byte[] key = new byte[length];
    random.nextBytes(key);
    return String.join(
            "\t",
            hex.toHexDigits(seed),
            hex.formatHex(key),
            hex.toHexDigits(hash.hash(key, 0, length, seed)))
        + "\n";
  }
}
