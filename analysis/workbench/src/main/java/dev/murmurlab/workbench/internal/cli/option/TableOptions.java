package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Reduction;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.fit.RealSystem;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.FitTable.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that describe a user's table. */
public final class TableOptions {
  /** No side starts with 0, so {@code 0x400} is a number. */
  private static final Pattern GRID = Pattern.compile("([1-9]\\d{0,8}) *[xX×] *(\\d{1,9})");

  private static final List<String> REDUCTIONS =
      Arrays.stream(Reduction.values()).map(FitTable::nameOf).toList();

  private static final List<String> RING_OPTIONS =
      List.of("--nodes", "--points", "--point-name", "--ring-bits");

  private static final int MOST_NUMBERED_NODES = 1 << 20;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--table",
      paramLabel = "T",
      description =
          "A kind: chained, partitions, linear, ring or hyperloglog. Or a system: hashmap, kafka,"
              + " spark or flink. By default, every kind that the keys and the size allow.")
  private @Nullable Named named;

  @Option(
      names = "--buckets",
      paramLabel = "N",
      description = "From 2 to 2147483648, or a prime grid such as 479x443. Twice for two levels.")
  private List<String> buckets = new ArrayList<>();

  @Option(
      names = "--reduce",
      paramLabel = "R",
      completionCandidates = Reductions.class,
      description =
          "How a hash becomes a bucket: mod (unsigned, the default), mask, range (multiply and"
              + " shift), floor-mod (signed) or positive-mod (sign bit cleared). Once, or once a level.")
  private List<String> reductions = new ArrayList<>();

  @Option(
      names = "--hash-seed",
      paramLabel = "N",
      description = "The hashes' seed (default: 0). Once, or once a level.")
  private List<Long> seeds = new ArrayList<>();

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      description =
          "How many fair shares the keys or the table may give one bucket (default: 1.25).")
  private double tolerance = BucketTable.DEFAULT_TOLERANCE;

  @Option(
      names = "--key-groups",
      paramLabel = "N",
      description = "Flink's maximum parallelism (default: Flink's).")
  private @Nullable Integer keyGroups;

  @Option(
      names = "--nodes",
      split = ",",
      paramLabel = "NAME",
      description = "A ring's nodes (default: node-0, node-1 and so on, as many as --buckets).")
  private @Nullable List<String> nodes;

  @Option(names = "--points", paramLabel = "N", description = "Each node's points (default: 160).")
  private int points = 160;

  @Option(
      names = "--point-name",
      paramLabel = "TEXT",
      description = "What is hashed for point i of a node (default: {node}-{i}).")
  private String pointName = "{node}-{i}";

  @Option(
      names = "--ring-bits",
      paramLabel = "BITS",
      description = "The low bits of a hash that a ring reads, 32 to 64 (default: all).")
  private int ringBits = Long.SIZE;

  /** Lists the reductions for completion. */
  static final class Reductions implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return REDUCTIONS.iterator();
    }
  }

  /** The real system that the table belongs to, if one was named. */
  public Optional<RealSystem> system() {
    return RealSystem.of(named);
  }

  /** The seed of the only level, or of the first. */
  public long seed() {
    return ofLevel(0, seeds, system().map(RealSystem::seed).orElse(0L));
  }

  /**
   * The table, checked.
   *
   * @param keys how many distinct keys it holds, from which a HashMap takes its size
   * @param then the name of the second level's own hash
   */
  public FitTable table(int keys, @Nullable String then) {
    requireOptionsAgree(then);
    FitTable table = InputException.ifRefused(() -> unchecked(keys, then));
    InputException.ifRefused(table::shape);
    return table;
  }

  private void requireOptionsAgree(@Nullable String then) {
    int levels = Math.max(1, buckets.size());
    InputException.require(
        !buckets.isEmpty() || named == Named.HASHMAP || nodes != null,
        named == Named.RING
            ? "a ring has no node: name them with --nodes, or count them with %s"
            : "the table's size is missing: give %s",
        "--buckets");
    InputException.require(
        levels <= 2, "--buckets comes once a level, at most twice, not %d times", levels);
    InputException.require(
        reductions.size() <= levels && seeds.size() <= levels,
        "--reduce and --hash-seed come once, or once for each --buckets");
    InputException.require(
        then == null || levels == 2, "--then is the second level's hash: give --buckets twice");
    InputException.require(
        levels == 1 || (named != Named.FLINK && named != Named.HASHMAP && named != Named.RING),
        "--buckets comes once for this table, which has one level");
    refuseUnless(named == Named.RING, "is for --table ring", RING_OPTIONS);
    refuseUnless(named == Named.FLINK, "is for --table flink", List.of("--key-groups"));
    refuseUnless(named != Named.RING, "means nothing on a ring", List.of("--reduce"));
    refuseUnless(
        system().isEmpty(),
        "cannot be given for a real system, which brings its own; name a kind of table instead",
        List.of("--reduce", "--hash-seed"));
  }

  private void refuseUnless(boolean allowed, String why, List<String> options) {
    for (String option : options) {
      InputException.require(
          allowed || !command.commandLine().getParseResult().hasMatchedOption(option),
          "%s %s",
          option,
          why);
    }
  }

  private FitTable unchecked(int keys, @Nullable String then) {
    if (named == Named.RING) {
      List<String> names = nodeNames();
      InputException.require(
          ringBits >= Integer.SIZE && ringBits <= Long.SIZE,
          "--ring-bits is 32 to 64, not %d",
          ringBits);
      var ring = new FitTable.RingPoints(names, points, pointName, ringBits);
      return new FitTable(names.size(), List.of(), "ring", named, null, ring, null, tolerance);
    }
    Matcher grid = GRID.matcher(buckets.isEmpty() ? "" : buckets.get(0).strip());
    if (grid.matches()) {
      InputException.require(
          reduce(0).equals("mod") && buckets.size() == 1,
          "a grid is addressed by mod, as the filter's is, in one level; give --buckets as one number");
      List<Integer> sides = List.of(Integer.valueOf(grid.group(1)), Integer.valueOf(grid.group(2)));
      long cells = (long) sides.get(0) * sides.get(1);
      return new FitTable(cells, sides, "mod", named, null, null, null, tolerance);
    }
    long size = buckets.isEmpty() ? BucketTable.hashMapFor(keys).buckets() : count(0);
    Integer groups = null;
    if (named == Named.HASHMAP) {
      size = BucketTable.hashMap(size).buckets();
    } else if (named == Named.FLINK) {
      InputException.require(size == (int) size, "Flink has up to 32768 tasks, not %d", size);
      groups = Objects.requireNonNullElse(keyGroups, BucketTable.flinkKeyGroups((int) size));
    }
    FitTable.SecondLevel second =
        buckets.size() == 2
            ? new FitTable.SecondLevel(count(1), reduce(1), ofLevel(1, seeds, seed()), then)
            : null;
    return new FitTable(size, List.of(), reduce(0), named, groups, null, second, tolerance);
  }

  private List<String> nodeNames() {
    if (nodes == null) {
      InputException.require(
          count(0) <= MOST_NUMBERED_NODES,
          "a ring has up to %d nodes, not %d",
          MOST_NUMBERED_NODES,
          count(0));
      return LongStream.range(0, count(0)).mapToObj(i -> "node-" + i).toList();
    }
    List<String> names = nodes.stream().map(String::strip).filter(name -> !name.isEmpty()).toList();
    InputException.require(
        buckets.isEmpty() || count(0) == names.size(),
        "--nodes names %d nodes, and --buckets gives another number",
        names.size());
    return names;
  }

  private long count(int level) {
    try {
      return WholeNumbers.parseSigned(buckets.get(level));
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "--buckets is a number from 2 to 2147483648, or for one level a prime grid such as"
              + " 479x443, not "
              + MessageText.quote(buckets.get(level)),
          e);
    }
  }

  private String reduce(int level) {
    if (system().isPresent()) {
      return system().get().reduce();
    }
    String given = ofLevel(level, reductions, named == Named.HYPERLOGLOG ? "range" : "mod");
    String reduction = given.toLowerCase(Locale.ROOT).replace('_', '-');
    InputException.require(
        REDUCTIONS.contains(reduction),
        "--reduce is one of %s, not %s",
        String.join(", ", REDUCTIONS),
        MessageText.quote(given));
    return reduction;
  }

  private static <T> T ofLevel(int level, List<T> given, T usual) {
    return given.isEmpty() ? usual : given.get(Math.min(level, given.size() - 1));
  }

  /** These options as they were given. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>();
    for (OptionSpec option : CommandSpec.forAnnotatedObject(new TableOptions()).options()) {
      String name = option.longestName();
      command
          .findOption(name)
          .originalStringValues()
          .forEach(value -> words.addAll(List.of(name, value)));
    }
    return words;
  }
}
