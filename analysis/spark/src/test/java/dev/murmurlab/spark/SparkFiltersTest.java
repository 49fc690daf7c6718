package dev.murmurlab.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.filter.Layout;
import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.filter.StaticFilter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.BroadcastBlockId;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A filter built on Spark is stored byte for byte like one built here. */
class SparkFiltersTest {
  private static final List<Long> NUMBERS = LongStream.range(-500, 4_500).boxed().toList();
  private static final GridFilter.Builder BUILDER = GridFilter.builder(5_000, 0.01);

  private static SparkSession session;
  private static JavaSparkContext spark;

  @BeforeAll
  static void start() {
    session =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.task.cpus", "0.5")
            .config("spark.serializer", KryoSerializer.class.getName())
            .config("spark.driver.maxResultSize", "10m")
            .getOrCreate();
    spark = JavaSparkContext.fromSparkContext(session.sparkContext());
  }

  @AfterAll
  static void stop() {
    session.stop();
  }

  @Test
  void unitesThePartitionsOfAnRdd() throws IOException {
    JavaRDD<Long> numbers = spark.parallelize(NUMBERS, 12);
    assertThat(stored(SparkFilters.ofLongs(numbers, BUILDER))).isEqualTo(local(GridFilter::add));
  }

  @Test
  void aFilterLargerThanAnyResultArrivesInSlices() throws IOException {
    GridFilter.Builder builder = GridFilter.builder(13_000_000, 0.001);
    GridFilter expected = builder.build();
    NUMBERS.forEach(expected::add);
    assertThat(stored(SparkFilters.ofLongs(spark.parallelize(NUMBERS, 3), builder)))
        .isEqualTo(stored(expected));
  }

  @Test
  void aFilterThatTheDriverCannotHoldIsRefusedBeforeAnyJob() {
    JavaRDD<Long> neverRun =
        spark
            .parallelize(NUMBERS, 3)
            .map(
                number -> {
                  throw new AssertionError("the job ran");
                });
    long keys = Runtime.getRuntime().maxMemory() / 4;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkFilters.ofLongs(neverRun, GridFilter.builder(keys, 0.001)))
        .withMessageContainingAll("3 local tasks", "--driver-memory");
  }

  @Test
  void refusesACollationThatTheFilterCannotFollow() {
    Dataset<Row> table = session.range(1).selectExpr("'Key' collate UTF8_LCASE as folded");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkFilters.ofColumn(table, "folded", BUILDER))
        .withMessageContainingAll("'folded'", "UTF8_LCASE", "binary");
    Dataset<Row> advised = table.selectExpr("cast(lower(folded) as binary) as key");
    assertThat(SparkFilters.ofColumn(advised, "key", BUILDER).mightContain("key")).isTrue();
  }

  @Test
  void invalidUtf8IsFoundAsStoredAndAsAJobReadsIt() {
    Dataset<Row> table = session.range(1).selectExpr("cast(x'636166e9' as string) as word");
    GridFilter filter = SparkFilters.ofColumn(table, "word", BUILDER);
    assertThat(filter.mightContain(new byte[] {'c', 'a', 'f', (byte) 0xe9})).isTrue();
    assertThat(filter.mightContain(table.first().getString(0))).isTrue();
  }

  /** Closures travel by Java serialization, and here broadcasts and results by Kryo. */
  @Test
  void bothKindsTravelInAClosureABroadcastAndAResult() throws IOException {
    long[] keys = LongStream.range(0, 100).toArray();
    GridFilter grid = GridFilter.create(100_000, 1e-6);
    grid.addAll(keys);
    JavaRDD<Long> numbers = spark.parallelize(NUMBERS, 2);
    for (MembershipFilter filter : List.of(grid, StaticFilter.builder(1e-9).addAll(keys).build())) {
      assertThat(numbers.filter(filter::mightContain).count()).isEqualTo(100);
      Broadcast<MembershipFilter> shared = spark.broadcast(filter);
      // A local task would otherwise be handed the driver's own object.
      SparkEnv.get().blockManager().removeBlock(new BroadcastBlockId(shared.id(), ""), false);
      SparkEnv.get().broadcastManager().cachedValues().clear();
      assertThat(numbers.filter(number -> shared.value().mightContain(number)).count())
          .isEqualTo(100);
      assertThat(stored(numbers.map(number -> shared.value()).first())).isEqualTo(stored(filter));
    }
  }

  @Test
  void readsEachKindOfColumnAndSkipsItsNulls() throws IOException {
    Dataset<Row> table =
        session
            .range(-510, 4_500, 1, 3)
            .selectExpr("if(id < -500, null, id) as number")
            .selectExpr(
                "number",
                "cast(number as int) as small",
                "concat('é😀', number) as text",
                "cast(concat('b', number) as binary) as bytes");
    assertThat(stored(SparkFilters.ofColumn(table, "number", BUILDER)))
        .isEqualTo(stored(SparkFilters.ofColumn(table, "small", BUILDER)))
        .isEqualTo(local(GridFilter::add));
    assertThat(stored(SparkFilters.ofColumn(table, "text", BUILDER)))
        .isEqualTo(local((filter, number) -> filter.add("é😀" + number)));
    assertThat(stored(SparkFilters.ofColumn(table, "bytes", BUILDER)))
        .isEqualTo(local((filter, number) -> filter.add(("b" + number).getBytes(UTF_8))));
  }

  @Test
  void keepsTheBuildersOptionsAndTheEmptyKey() throws IOException {
    GridFilter.Builder builder = GridFilter.builder(10, 1e-6).layout(Layout.SCATTERED).halfProbes();
    GridFilter expected = builder.build();
    expected.addAll(new String[] {"", "a"});
    JavaRDD<String> sparse = spark.parallelize(Arrays.asList("", null, "a"), 6);
    assertThat(stored(SparkFilters.ofStrings(sparse, builder))).isEqualTo(stored(expected));
  }

  @Test
  void noKeysGiveAnEmptyFilter() {
    assertThat(SparkFilters.ofBytes(spark.emptyRDD(), BUILDER).bitsSet()).isZero();
  }

  @Test
  void refusesWhatItCannotBuild() {
    Dataset<Row> table = session.range(1).selectExpr("id", "id / 2 as half");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkFilters.ofColumn(table, "half", BUILDER))
        .withMessageContaining("'half' is double");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkFilters.ofColumn(table, "*", BUILDER))
        .withMessageContaining("names 2 columns");
    GridFilter.Builder own = GridFilter.builder(10, 0.1).hash("mine", Hash64.promoted());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparkFilters.ofLongs(spark.parallelize(NUMBERS), own))
        .withMessageContaining("'mine'");
  }

  @Test
  void theDocumentedExampleRuns(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../../docs/spark.md"));
    String example = page.replaceFirst("(?s).*?```java(.*?)```.*", "$1");
    Path source = Files.writeString(folder.resolve("Visits.java"), example);
    String[] arguments = {"-proc:none", source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();

    Dataset<Row> visits = session.range(1).selectExpr("concat('/page/', id) as url");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      var seenUrls = loader.loadClass("Visits").getMethod("seenUrls", Dataset.class);
      GridFilter seen = (GridFilter) seenUrls.invoke(null, visits);
      assertThat(seen.mightContain("/page/0")).isTrue();
      assertThat(seen.mightContain("/page/1")).isFalse();
    }
  }

  private static byte[] local(BiConsumer<GridFilter, Long> add) throws IOException {
    GridFilter filter = BUILDER.build();
    NUMBERS.forEach(number -> add.accept(filter, number));
    return stored(filter);
  }

  private static byte[] stored(MembershipFilter filter) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    filter.writeTo(out);
    return out.toByteArray();
  }
}
