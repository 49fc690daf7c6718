package dev.murmurlab.variants.internal.source;

import com.google.common.io.ByteStreams;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's settings laid over those of the files that it extends. */
public record VariantFile(
    String origin,
    String name,
    String description,
    boolean control,
    boolean peer,
    @Nullable VariantFile parent,
    Map<String, Setting> settings) {
  public static final String EXTENSION = ".toml";

  private static final int LARGEST_FILE = 64 * 1024;
  private static final int LONGEST_CHAIN = 32;
  private static final int LONGEST_NAME = 200;

  public static VariantFile read(Path file) throws IOException {
    return read(file, List.of());
  }

  public static VariantFile parse(String text, String origin) {
    return parse(text, origin, null, List.of());
  }

  private static VariantFile read(Path file, List<Path> children) throws IOException {
    if (Files.isDirectory(file)) {
      throw new VariantException(file + ": is a folder, not a variant file");
    }
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      // On Java 21, readNBytes would seek in a pipe.
      bytes = ByteStreams.toByteArray(ByteStreams.limit(in, LARGEST_FILE + 1));
    }
    checkSize(bytes.length, file.toString());
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      List<Path> chain = new ArrayList<>(children);
      chain.add(file);
      return parse(text, file.toString(), file, chain);
    } catch (CharacterCodingException e) {
      throw new VariantException(file + ": is not UTF-8 text; save it as UTF-8, as TOML requires");
    }
  }

  private static void checkSize(int size, String origin) {
    if (size > LARGEST_FILE) {
      throw new VariantException(origin + ": a variant file may have at most 64 KiB");
    }
  }

  private static VariantFile parse(
      String text, String origin, @Nullable Path file, List<Path> chain) {
    checkSize(text.length(), origin);
    Map<String, Setting> own = TomlReader.read(text, origin);
    Setting name = own.remove(FileKeys.NAME);
    Setting description = own.remove(FileKeys.DESCRIPTION);
    Setting control = own.remove(FileKeys.CONTROL);
    Setting peer = own.remove(FileKeys.PEER);
    Setting base = own.remove(FileKeys.EXTENDS);
    VariantFile parent = base == null ? null : parent(base.single(), file, chain);
    Map<String, Setting> settings =
        new LinkedHashMap<>(parent == null ? Map.of() : parent.settings());
    settings.putAll(own);
    return new VariantFile(
        origin,
        name == null ? origin.replaceAll("^.*[/\\\\]|\\.toml$", "") : name(name.single()),
        description == null ? "" : description.single().value().replaceAll("[\\s\\p{Cc}]+", " "),
        isTrue(control),
        isTrue(peer),
        parent,
        settings);
  }

  private static String name(SourceText name) {
    if (!name.value().matches("\\P{Cc}{1," + LONGEST_NAME + "}")) {
      throw name.error("a name is one line of 1 to " + LONGEST_NAME + " characters");
    }
    return name.value();
  }

  private static boolean isTrue(@Nullable Setting setting) {
    if (setting == null) {
      return false;
    }
    SourceText flag = setting.single();
    if (!flag.value().matches("true|false")) {
      throw flag.error(
          setting.place().value()
              + " must be true or false, not "
              + SourceText.quote(flag.value()));
    }
    return flag.value().equals("true");
  }

  /** A catalogue name wins over a neighbour, so that a file means the same in every folder. */
  private static VariantFile parent(SourceText base, @Nullable Path file, List<Path> chain) {
    String name = base.value();
    if (CatalogueFiles.NAMES.contains(name)) {
      return CatalogueFiles.document(name);
    }
    try {
      if (file != null) {
        for (Path neighbour :
            List.of(file.resolveSibling(name + EXTENSION), file.resolveSibling(name))) {
          if (Files.isRegularFile(neighbour)) {
            checkChain(base, neighbour, chain);
            return read(neighbour, chain);
          }
        }
      }
    } catch (IOException | InvalidPathException e) {
      throw base.error("cannot read " + SourceText.quote(name) + ": " + e.getMessage());
    }
    throw base.error(
        "extends %s, which is neither in the catalogue nor a file beside this one%s"
            .formatted(SourceText.quote(name), Spelling.suggest(name, CatalogueFiles.NAMES)));
  }

  private static void checkChain(SourceText base, Path next, List<Path> chain) throws IOException {
    StringBuilder route = new StringBuilder();
    boolean loops = false;
    for (Path child : chain) {
      route.append(child.getFileName()).append(" extends ");
      loops |= Files.isSameFile(child, next);
    }
    if (loops) {
      throw base.error("a loop of extends: " + route + next.getFileName());
    }
    if (chain.size() >= LONGEST_CHAIN) {
      throw base.error("a chain of extends may have at most " + LONGEST_CHAIN + " files");
    }
  }

  public VariantFile with(String newName, Map<String, Setting> newSettings) {
    return new VariantFile(origin, newName, description, control, peer, parent, newSettings);
  }

  /** The one value of a key that has a default. */
  public SourceText value(String key, String fallback) {
    Setting setting = settings.get(key);
    return setting == null ? new SourceText(fallback, origin, 1) : setting.single();
  }

  /** The values of a key that lists names. */
  public List<SourceText> values(String key, String fallback) {
    Setting setting = settings.get(key);
    return setting == null ? List.of(value(key, fallback)) : setting.values();
  }

  public SourceText required(String key) {
    if (!settings.containsKey(key)) {
      String where = FileKeys.isStage(key) ? " under [stages]" : "";
      throw value(key, "")
          .error(
              "'%s' is missing%s: set it, or extend a variant"
                  .formatted(FileKeys.withoutTable(key), where));
    }
    return value(key, "");
  }

  public int width() {
    SourceText width = required(FileKeys.WIDTH);
    if (!width.value().matches("32|64")) {
      String hint =
          width.value().equals("128")
              ? "; for a 128-bit hash, list its words, as in output = [\"h\", \"g\"]"
              : "";
      throw width.error("width must be 32 or 64, not " + SourceText.quote(width.value()) + hint);
    }
    return Integer.parseInt(width.value());
  }
}
