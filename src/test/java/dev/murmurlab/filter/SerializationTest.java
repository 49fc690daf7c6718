package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Java serialization, and Kryo with nothing registered. */
class SerializationTest {
  static final class PortableHash implements Hash64, Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public long hash(byte[] key, int offset, int length, long seed) {
      return Filters.MURMUR3.hash(key, offset, length, seed);
    }
  }

  static List<MembershipFilter> filters() throws IOException {
    StaticFilter fixed = Filters.withKeys(StaticFilter.builder(1e-9).seed(5), 0, 50_000);
    DynamicFilter dynamic =
        DynamicFilter.builder(0, 0.001).hash("mine", new PortableHash()).build();
    dynamic.addAll(LongStream.range(0, 20_000).toArray());
    return List.of(
        dynamic,
        Filters.withKeys(GridFilter.builder(100_000, 0.001).seed(5), 0, 1000),
        Filters.withKeys(GridFilter.builder(1000, 1e-6).hash("mine", new PortableHash()), 0, 1000),
        fixed,
        MembershipFilter.wrap(ByteBuffer.wrap(Filters.bytesOf(fixed))));
  }

  @ParameterizedTest
  @MethodSource("filters")
  void bothCarryTheStoredFormatAndCheckIt(MembershipFilter filter) throws Exception {
    byte[] stored = Filters.bytesOf(filter);
    byte[] java = serialized(filter);
    Output output = new Output(1024, -1);
    new Kryo().writeClassAndObject(output, filter);
    byte[] kryo = output.toBytes();
    for (Object back : List.of(deserialized(java), fromKryo(kryo), new Kryo().copy(filter))) {
      assertThat(back).hasSameClassAs(filter);
      assertThat(Filters.bytesOf((MembershipFilter) back)).isEqualTo(stored);
      assertThat(Filters.found((MembershipFilter) back, 0, 1000)).isEqualTo(1000);
    }
    byte[] firstWords = Arrays.copyOfRange(stored, 112, 600);
    assertThatThrownBy(
            () -> deserialized(Filters.flipped(java, Bytes.indexOf(java, firstWords) + 99, 4)))
        .isInstanceOf(FilterFormatException.class);
    assertThatThrownBy(
            () -> fromKryo(Filters.flipped(kryo, Bytes.indexOf(kryo, firstWords) + 99, 4)))
        .hasRootCauseInstanceOf(FilterFormatException.class);
  }

  @Test
  void aFunnelTravelsWithItsFilter() throws Exception {
    KeyFunnel<Long> funnel = (key, sink) -> sink.putLong(key);

    assertThat(deserialized(serialized(funnel))).isInstanceOf(KeyFunnel.class);
  }

  @Test
  void theSerialFormOfEachKindStillOpens() throws Exception {
    List<MembershipFilter> both =
        List.of(
            Filters.withKeys(GridFilter.builder(100, 0.001), 0, 100),
            Filters.withKeys(StaticFilter.builder(0.001), 0, 100));
    Path fixture = Filters.fixture(Path.of("test/resources/serial-1/both.ser"), serialized(both));
    List<?> back = (List<?>) deserialized(Files.readAllBytes(fixture));
    assertThat(Filters.found((GridFilter) back.get(0), 0, 100)).isEqualTo(100);
    assertThat(Filters.found((StaticFilter) back.get(1), 0, 100)).isEqualTo(100);
    assertThat(((GridFilter) back.get(0)).add("one more")).isTrue();
  }

  @Test
  void aHashThatCannotTravelIsNamed() {
    GridFilter filter = GridFilter.builder(9, 0.1).hash("local", Filters.MURMUR3).build();
    assertThatThrownBy(() -> serialized(filter))
        .isInstanceOf(NotSerializableException.class)
        .hasMessageContaining("\"local\"");
  }

  private static byte[] serialized(Object object) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(object);
    }
    return bytes.toByteArray();
  }

  static Object deserialized(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  static Object fromKryo(byte[] bytes) {
    return new Kryo().readClassAndObject(new Input(bytes));
  }
}
