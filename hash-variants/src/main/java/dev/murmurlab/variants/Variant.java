package dev.murmurlab.variants;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.internal.analysis.CostModel;
import dev.murmurlab.variants.internal.analysis.Fingerprint;
import dev.murmurlab.variants.internal.analysis.LossWarnings;
import dev.murmurlab.variants.internal.emit.CEmitter;
import dev.murmurlab.variants.internal.emit.JavaEmitter;
import dev.murmurlab.variants.internal.emit.SourceWriter;
import dev.murmurlab.variants.internal.parse.DefinitionWriter;
import dev.murmurlab.variants.internal.parse.ProgramParser;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.VariantFile;
import dev.murmurlab.variants.internal.weakness.CollisionFinder;
import dev.murmurlab.variants.internal.weakness.SuspectFinder;
import dev.murmurlab.variants.internal.weakness.WeaknessFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** One hash function, defined by a text file. Immutable and thread-safe. */
public final class Variant {
  private final VariantFile document;
  private final ProgramParser.Resolved resolved;

  Variant(VariantFile document) {
    this.document = document;
    this.resolved = ProgramParser.resolve(document);
  }

  /**
   * Reads a UTF-8 file, which may extend a catalogue entry or a file beside it.
   *
   * @throws VariantException if the file has a fault, or is a space
   */
  public static Variant read(Path file) throws IOException {
    return Space.read(file).onlyVariant();
  }

  /** As {@link #read}, but the text can extend the catalogue only. Messages name {@code origin}. */
  public static Variant parse(String text, String origin) {
    return Space.parse(text, origin).onlyVariant();
  }

  /** The name in the file, or else the file's own. */
  public String name() {
    return document.name();
  }

  /** What it changes and why that is interesting, on one line. It may be empty. */
  public String description() {
    return document.description();
  }

  /** The bits of output: 32, 64 or 128. The high half of a 32-bit hash is zero. */
  public int width() {
    return program().outputWidth();
  }

  /** How many low bits of the seed it uses: 0 if it takes none. */
  public int seedWidth() {
    return program().seedWidth();
  }

  /** Whether it is there for comparison only, and cannot win a selection. */
  public boolean control() {
    return document.control();
  }

  /** Whether it is another project's hash, which sets the pace in a selection and cannot win it. */
  public boolean peer() {
    return document.peer();
  }

  /** The name of the variant that it extends. */
  public Optional<String> parent() {
    return Optional.ofNullable(document.parent()).map(VariantFile::name);
  }

  /** What differs from the parent, one line each, such as {@code r: 47 → 29}. */
  public List<String> changes() {
    VariantFile parent = document.parent();
    return parent == null ? List.of() : DefinitionWriter.changes(parent, document, resolved);
  }

  /** The steps that were found to lose information, each with its file and line. */
  public List<String> warnings() {
    return LossWarnings.of(document, resolved);
  }

  /** TOML that needs no other file or named mixer, and parses back to the same fingerprint. */
  public String definition() {
    return DefinitionWriter.toml(document, resolved);
  }

  /** Sixteen hex digits that depend on the arithmetic, and not on names, comments or spacing. */
  public String fingerprint() {
    return Fingerprint.of(program());
  }

  /**
   * Compiles it to JVM code, which takes a few milliseconds. Each call makes a new class, which is
   * unloaded once the result is unreachable. The result is a {@link Hash128} if the width is 128.
   */
  public Hash64 compile() {
    return JavaEmitter.compile(program());
  }

  /** As {@link #javaSource(String)}, with a class name made from the variant's. */
  public String javaSource() {
    return javaSource(JavaEmitter.className(name()));
  }

  /**
   * A class that needs only the JDK, with a static {@code hash(byte[] key, int offset, int length,
   * long seed)} that returns {@code long} or, for 32 bits, {@code int}. For 128 bits it takes a
   * further {@code long[] out}, as {@link Hash128} does.
   */
  public String javaSource(String className) {
    return JavaEmitter.export(program(), header(), checkedClassName(className));
  }

  /** A package-private {@link Hash64} with the method bodies that {@link #compile} runs. */
  public String javaSource(String packageName, String className) {
    if (!SourceVersion.isName(packageName)) {
      throw new VariantException(SourceText.quote(packageName) + " is not a Java package name");
    }
    return JavaEmitter.promote(program(), header(), packageName, checkedClassName(className));
  }

  private static String checkedClassName(String name) {
    if (!SourceVersion.isName(name) || name.contains(".")) {
      throw new VariantException(SourceText.quote(name) + " is not a Java class name");
    }
    return name;
  }

  /**
   * Portable C99: {@code NAME_hash(const void *key, size_t length, uint64_t seed)}. For 128 bits it
   * takes a further {@code void *out}, and writes 16 little-endian bytes there.
   */
  public String cSource() {
    return CEmitter.emit(program(), header(), name());
  }

  /**
   * Two keys that collide under every seed, built from the definition and verified under 4,096
   * seeds. Finding none does not prove that there is none.
   */
  public Optional<Collision> seedIndependentCollision() {
    return new CollisionFinder(program(), compile()).find();
  }

  /**
   * Seeds, and words under seed 0, that make whole families of keys collide. Each is one value
   * among all of a word's, which no sample would meet: it is solved for, and then verified by
   * running the hash. At most three of each kind are given, seeds first and the worst first.
   * Finding none does not prove that there is none.
   */
  public List<Weakness> weaknesses() {
    return weaknesses(0);
  }

  /** As {@link #weaknesses()}, with the words that are weak under the seed that a program uses. */
  public List<Weakness> weaknesses(long seed) {
    return WeaknessFinder.find(program(), compile(), seed);
  }

  /**
   * Pairs of keys that the definition suggests may collide under many seeds, with those first that
   * deserve the most seeds. None has been measured.
   */
  public List<Collision> suspectPairs() {
    return SuspectFinder.find(program());
  }

  /** A repeatable estimate of the cycles that one key takes, to guide a search. */
  public double cost(int keyLength) {
    return cost(new int[] {keyLength});
  }

  /**
   * The same where keys of these lengths come in random order, so that their paths are hard to
   * guess.
   */
  public double cost(int[] keyLengths) {
    int shortest =
        Arrays.stream(keyLengths)
            .min()
            .orElseThrow(() -> new IllegalArgumentException("a cost needs a length"));
    if (shortest < 0) {
      throw new IllegalArgumentException("a key's length cannot be " + shortest);
    }
    return CostModel.of(program(), keyLengths);
  }

  @Override
  public String toString() {
    return name();
  }

  private Program program() {
    return resolved.program();
  }

  private String header() {
    return SourceWriter.header(name(), fingerprint());
  }
}
