package dev.murmurlab.testkit;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * A key of the kind on which hashes go wrong, and the simpler keys to try when it fails.
 *
 * <p>A fault often needs one remainder of the length, so dropping a few bytes hides it, and jqwik's
 * own shrinking of arrays stops there. This tries every shorter length, from the shortest up.
 */
final class HardKey implements Shrinkable<byte[]> {
  private static final int[] BLOCKS = {4, 8, 16, 32, 48, 64, 112, 128, 240, 256};
  private static final int[] SIMPLE_BYTES = {0x00, 0x01, 0x80, 0xff};
  private static final int LONGEST_TAIL = 15;

  private final byte[] bytes;

  HardKey(byte[] bytes) {
    this.bytes = bytes;
  }

  static HardKey draw(Random random) {
    byte[] key = new byte[drawLength(random)];
    switch (random.nextInt(5)) {
      case 0 -> Arrays.fill(key, drawSimpleByte(random));
      case 1 -> {
        if (key.length > 0) {
          key[random.nextInt(key.length)] = (byte) (1 << random.nextInt(Byte.SIZE));
        }
      }
      case 2 -> {
        random.nextBytes(key);
        for (int i = Math.max(0, key.length - LONGEST_TAIL); i < key.length; i++) {
          key[i] |= Byte.MIN_VALUE;
        }
      }
      default -> random.nextBytes(key);
    }
    return new HardKey(key);
  }

  private static int drawLength(Random random) {
    return switch (random.nextInt(4)) {
      case 0 ->
          BLOCKS[random.nextInt(BLOCKS.length)] * random.nextInt(1, 5) + random.nextInt(-1, 2);
      case 1 -> random.nextInt(257);
      default -> random.nextInt(34);
    };
  }

  private static byte drawSimpleByte(Random random) {
    return (byte) SIMPLE_BYTES[random.nextInt(SIMPLE_BYTES.length)];
  }

  @Override
  public byte[] value() {
    return bytes.clone();
  }

  @Override
  public Stream<Shrinkable<byte[]>> shrink() {
    Stream<byte[]> shorter = IntStream.range(0, bytes.length).boxed().flatMap(this::ends);
    Stream<byte[]> simpler =
        Stream.concat(
            IntStream.of(bytes.length, bytes.length / 2, 8)
                .filter(run -> run > 1)
                .boxed()
                .flatMap(this::withRunCleared),
            IntStream.range(0, bytes.length).boxed().flatMap(this::withSimplerByte));
    return Stream.concat(shorter, simpler.filter(key -> weight(key) < weight(bytes)))
        .map(HardKey::new);
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(bytes.length, weight(bytes));
  }

  private Stream<byte[]> ends(int length) {
    return Stream.of(
        Arrays.copyOf(bytes, length),
        Arrays.copyOfRange(bytes, bytes.length - length, bytes.length));
  }

  private Stream<byte[]> withRunCleared(int run) {
    return IntStream.iterate(0, from -> from < bytes.length, from -> from + run)
        .mapToObj(from -> with(from, Math.min(bytes.length, from + run), 0));
  }

  private Stream<byte[]> withSimplerByte(int index) {
    return Arrays.stream(SIMPLE_BYTES).mapToObj(value -> with(index, index + 1, value));
  }

  private byte[] with(int from, int to, int value) {
    byte[] key = bytes.clone();
    Arrays.fill(key, from, to, (byte) value);
    return key;
  }

  private static long weight(byte[] key) {
    return IntStream.range(0, key.length).map(i -> Byte.toUnsignedInt(key[i])).sum();
  }
}
