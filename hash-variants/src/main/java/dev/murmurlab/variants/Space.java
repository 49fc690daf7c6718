package dev.murmurlab.variants;

import dev.murmurlab.variants.internal.parse.MixerNotation;
import dev.murmurlab.variants.internal.parse.OpenValues;
import dev.murmurlab.variants.internal.parse.ProgramParser;
import dev.murmurlab.variants.internal.source.FileKeys;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.Setting;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.VariantFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A family of variants or of mixers: a file that leaves some values open. A plain variant is a
 * space with no dimensions. Immutable and thread-safe.
 */
public final class Space {
  /** Reading a space resolves it once for each, so this bounds the time that it takes. */
  private static final int MOST_EXTREMES = 1000;

  private final VariantFile document;
  private final int width;
  private final List<MixerNotation.Field> mixerSteps;

  /** Each dimension under its key in the file, or for a mixer under its step's index. */
  private final Map<String, Dimension> open = new LinkedHashMap<>();

  Space(VariantFile document) {
    this.document = document;
    this.width = document.width();
    if (document.settings().containsKey(FileKeys.MIXER)) {
      mixerSteps = readMixer();
    } else {
      mixerSteps = List.of();
      readVariant();
    }
  }

  /**
   * Reads a UTF-8 file, and checks every option and both ends of every range.
   *
   * @throws VariantException if the file has a fault
   */
  public static Space read(Path file) throws IOException {
    return new Space(VariantFile.read(file)).checked();
  }

  /** As {@link #read}, but the text can extend the catalogue only. Messages name {@code origin}. */
  public static Space parse(String text, String origin) {
    return new Space(VariantFile.parse(text, origin)).checked();
  }

  /** The name in the file, or else the file's own. */
  public String name() {
    return document.name();
  }

  /** The bits of output of its variants or mixers: 32, 64 or 128. */
  public int width() {
    return width * document.values(FileKeys.OUTPUT, "h").size();
  }

  /** What is open, in the order of a point's values. */
  public List<Dimension> dimensions() {
    return List.copyOf(open.values());
  }

  /** Whether its points are mixers and not whole hashes. */
  public boolean isMixerSpace() {
    return !mixerSteps.isEmpty();
  }

  /** The variant that has one value of {@code point} in each dimension. */
  public Variant variantAt(long[] point, String name) {
    if (isMixerSpace()) {
      throw document
          .required(FileKeys.MIXER)
          .error("this is a space of mixers, not a variant: run 'search' on it");
    }
    return new Variant(pinned(point, name));
  }

  /** The mixer that has one value of {@code point} in each dimension. */
  public Mixer mixerAt(long[] point) {
    if (!isMixerSpace()) {
      throw new VariantException(document.origin() + ": is a space of variants, not of mixers");
    }
    Map<String, Long> values = values(point);
    List<Mixer.Step> steps = new ArrayList<>();
    for (MixerNotation.Field field : mixerSteps) {
      Long value = values.get(Integer.toString(steps.size()));
      steps.add(value == null ? MixerNotation.step(field) : new Mixer.Step(field.op(), value));
    }
    return new Mixer(width, steps);
  }

  Variant onlyVariant() {
    if (!open.isEmpty() && !isMixerSpace()) {
      String names = open.values().stream().map(Dimension::name).collect(Collectors.joining(", "));
      throw setting(open.keySet().iterator().next())
          .place()
          .error("this is a space, not one variant (open: " + names + "): run 'search' on it");
    }
    return variantAt(new long[0], name());
  }

  private List<MixerNotation.Field> readMixer() {
    document
        .settings()
        .forEach(
            (key, setting) -> {
              if (!key.equals(FileKeys.WIDTH) && !key.equals(FileKeys.MIXER)) {
                throw setting
                    .place()
                    .error(
                        "a space of mixers takes 'width' and 'mixer', not "
                            + SourceText.quote(key));
              }
            });
    SourceText text = document.required(FileKeys.MIXER);
    List<MixerNotation.Field> fields = text.parse(MixerNotation::split).fields();
    for (int i = 0; i < fields.size(); i++) {
      String key = Integer.toString(i);
      OpenValues.of(i + 1, fields.get(i), text, width).ifPresent(d -> open.put(key, d));
    }
    return fields;
  }

  private void readVariant() {
    document
        .settings()
        .forEach(
            (key, setting) -> OpenValues.of(key, setting, width).ifPresent(d -> open.put(key, d)));
  }

  /** Finds a file's faults now, and not hours into a search. */
  private Space checked() {
    if (isMixerSpace()) {
      forEachExtreme(point -> document.required(FileKeys.MIXER).parse(unused -> mixerAt(point)));
      return this;
    }
    Set<String> used = new TreeSet<>();
    forEachExtreme(
        point -> used.addAll(ProgramParser.resolve(pinned(point, name())).parameters().keySet()));
    // An override that nothing reads is a typing mistake, and would silently test the parent.
    document
        .settings()
        .forEach(
            (key, setting) -> {
              String name = setting.place().value();
              boolean own = setting.place().origin().equals(document.origin());
              if (FileKeys.isParam(key) && own && !used.contains(name)) {
                throw setting
                    .place()
                    .error(
                        "no stage uses the parameter %s (in use: %s)"
                            .formatted(SourceText.quote(name), String.join(", ", used)));
              }
            });
    return this;
  }

  private void forEachExtreme(Consumer<long[]> check) {
    List<long[]> extremes = open.values().stream().map(OpenValues::extremes).toList();
    if (extremes.stream().mapToInt(values -> values.length).sum() > MOST_EXTREMES) {
      throw new VariantException(
          document.origin() + ": a space may list at most " + MOST_EXTREMES + " options in all");
    }
    long[] first = extremes.stream().mapToLong(values -> values[0]).toArray();
    check.accept(first);
    for (int i = 0; i < first.length; i++) {
      for (int j = 1; j < extremes.get(i).length; j++) {
        long[] point = first.clone();
        point[i] = extremes.get(i)[j];
        check.accept(point);
      }
    }
  }

  private VariantFile pinned(long[] point, String name) {
    Map<String, Setting> settings = new LinkedHashMap<>(document.settings());
    values(point)
        .forEach(
            (key, value) -> {
              Setting setting = setting(key);
              SourceText text =
                  setting.isList()
                      ? setting.values().get(value.intValue())
                      : setting.single().withValue(Literals.format(value));
              settings.put(key, Setting.of(setting.place(), text));
            });
    return document.with(name, settings);
  }

  private Setting setting(String key) {
    return Objects.requireNonNull(document.settings().get(key));
  }

  private Map<String, Long> values(long[] point) {
    if (point.length != open.size()) {
      throw new IllegalArgumentException(
          "a point of %s has %s values, not %s".formatted(name(), open.size(), point.length));
    }
    Map<String, Long> values = new LinkedHashMap<>();
    open.forEach(
        (key, dimension) -> {
          long value = point[values.size()];
          if (!dimension.contains(value)) {
            throw new IllegalArgumentException(value + " is outside " + dimension);
          }
          values.put(key, value);
        });
    return values;
  }
}
