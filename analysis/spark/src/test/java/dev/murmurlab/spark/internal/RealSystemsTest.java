package dev.murmurlab.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.murmurlab.workbench.internal.cli.Murmurlab;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.serialization.IntegerSerializer;
import org.apache.kafka.common.serialization.LongSerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each bucket that {@code fit} gives a system by name is the one that the real library gives. */
class RealSystemsTest {
  private static final List<String> TAILS = List.of("", "é", "ß1", "日本", "😀", "ÿÿÿ", "x€");

  @TempDir Path folder;

  private static final List<?> STRINGS =
      IntStream.range(0, 3000).mapToObj(i -> "k" + i + TAILS.get(i % TAILS.size())).toList();
  private static final List<?> LONGS =
      LongStream.concat(LongStream.range(-500, 500), new SplittableRandom(1).longs(2000))
          .boxed()
          .toList();
  private static final List<?> INTS =
      IntStream.concat(IntStream.range(-500, 500), new SplittableRandom(1).ints(2000))
          .boxed()
          .toList();

  private static Stream<List<?>> keys() {
    return Stream.of(STRINGS, LONGS, INTS);
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("keys")
  void kafka(List<?> keys) throws IOException {
    assertThat(loads("kafka", keys, "--buckets=60"))
        .isEqualTo(tally(60, keys, key -> BuiltInPartitioner.partitionForKey(sent(key), 60)));
  }

  private static byte[] sent(Object key) {
    try (var strings = new StringSerializer();
        var longs = new LongSerializer();
        var ints = new IntegerSerializer()) {
      if (key instanceof String text) {
        return strings.serialize("topic", text);
      }
      return key instanceof Long number
          ? longs.serialize("topic", number)
          : ints.serialize("topic", (Integer) key);
    }
  }

  /** Its default number of key groups doubles between 85 and 86 tasks. */
  @Test
  void flink() throws IOException {
    assertAsFlink(STRINGS, 85);
    assertAsFlink(LONGS, 86);
    assertAsFlink(INTS, 7);
  }

  private void assertAsFlink(List<?> keys, int tasks) throws IOException {
    int groups = KeyGroupRangeAssignment.computeDefaultMaxParallelism(tasks);
    assertThat(loads("flink", keys, "--buckets=" + tasks, "--tolerance=2"))
        .isEqualTo(
            tally(
                tasks,
                keys,
                key -> KeyGroupRangeAssignment.assignKeyToParallelOperator(key, groups, tasks)));
  }

  /** Its table doubles between 96 and 97 keys. */
  @Test
  void hashMap() throws IOException, ReflectiveOperationException {
    for (List<?> keys :
        List.of(STRINGS.subList(0, 96), LONGS.subList(950, 1047), INTS.subList(950, 1142))) {
      Map<Object, Boolean> map = new HashMap<>();
      keys.forEach(key -> map.put(key, true));
      Object[] table = (Object[]) field(map, "table");
      int[] chains = new int[table.length];
      for (int bucket = 0; bucket < table.length; bucket++) {
        for (Object node = table[bucket]; node != null; node = field(node, "next")) {
          chains[bucket]++;
        }
      }
      assertThat(loads("hashmap", keys)).isEqualTo(chains);
    }
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }

  @Test
  void spark() throws IOException {
    try (SparkSession session =
        SparkSession.builder().master("local[1]").config("spark.ui.enabled", false).getOrCreate()) {
      for (List<?> keys : keys().toList()) {
        String type =
            keys.get(0) instanceof String ? "string" : keys.get(0) instanceof Long ? "long" : "int";
        List<Row> partitions =
            session
                .createDataset(keys.stream().map(String::valueOf).toList(), Encoders.STRING())
                .select(functions.col("value").cast(type).as("key"))
                .repartition(12, functions.col("key"))
                .select(functions.spark_partition_id())
                .collectAsList();
        assertThat(loads("spark", keys, "--buckets=12"))
            .as(type)
            .isEqualTo(tally(12, partitions, row -> row.getInt(0)));
      }
    }
  }

  private static <T> int[] tally(int buckets, List<T> keys, ToIntFunction<T> bucket) {
    int[] loads = new int[buckets];
    keys.forEach(key -> loads[bucket.applyAsInt(key)]++);
    return loads;
  }

  private int[] loads(String system, List<?> keys, String... size) throws IOException {
    Path file =
        Files.write(folder.resolve("keys.txt"), keys.stream().map(String::valueOf).toList());
    Path run = Files.createTempDirectory(folder, "run");
    List<String> words =
        new ArrayList<>(List.of("fit", "--table", system, "--keys=" + file, "--out=" + run));
    words.addAll(List.of(size));
    if (keys.get(0) instanceof Number) {
      words.add(keys.get(0) instanceof Long ? "--key-format=long" : "--int");
    }
    StringWriter said = new StringWriter();
    int status =
        Murmurlab.commandLine(LocalWorkers::new)
            .setOut(new PrintWriter(said))
            .setErr(new PrintWriter(said))
            .execute(words.toArray(String[]::new));
    assertThat(status).as("%s", said).isLessThan(2);
    JsonNode loads =
        new ObjectMapper().readTree(run.resolve("results.json").toFile()).at("/fits/0/loads");
    return loads.valueStream().mapToInt(JsonNode::asInt).toArray();
  }
}
