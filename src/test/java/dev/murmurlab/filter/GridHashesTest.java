package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Saved filters rest on every promoted hash giving for good what it gave when it was measured. */
class GridHashesTest {
  @Test
  void everyPromotedHashGivesItsVectors() throws IOException {
    for (int number = 1; number <= GridHashes.LATEST; number++) {
      Hash64 hash = GridHashes.numbered(number);
      List<String> lines =
          Resources.readLines(
              Resources.getResource("promoted/" + number + ".tsv"), StandardCharsets.UTF_8);
      assertThat(lines).hasSizeGreaterThan(100);
      for (String line : lines.subList(1, lines.size())) {
        List<String> fields = Splitter.on('\t').splitToList(line);
        long seed = HexFormat.fromHexDigitsToLong(fields.get(0));
        byte[] key = HexFormat.of().parseHex(fields.get(1));
        long expected = HexFormat.fromHexDigitsToLong(fields.get(2));
        assertThat(hash.hash(key, 0, key.length, seed)).as(line).isEqualTo(expected);
        if (key.length == Long.BYTES) {
          long word = ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN).getLong();
          assertThat(hash.hashLong(word, seed)).as(line).isEqualTo(expected);
          assertThat(GridHashes.longs(hash, seed).applyAsLong(word)).as(line).isEqualTo(expected);
        }
      }
    }
  }
}
