package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\n B\né\n",
        "a\r\n B\r\né",
        "\uFEFFa\n\n\n B\r\n\r\né\n\n",
        "a\r B\ré\r",
        "a\n\uFEFF B\né"
      })
  void lineEndsMarksAndEmptyLinesAreNoPartOfAKey(String text) throws IOException {
    assertThat(read(text.getBytes(UTF_8), UTF_8, KeyFormat.TEXT))
        .containsExactly("61", "2042", "c3a9");
  }

  @Test
  void anotherCharsetGivesTheSameKeys() throws IOException {
    assertThat(read("é\r\n".getBytes(UTF_16), UTF_16, KeyFormat.TEXT)).containsExactly("c3a9");
    assertThat(read("é\n".getBytes(ISO_8859_1), ISO_8859_1, KeyFormat.TEXT))
        .containsExactly("c3a9");
  }

  @Test
  void theWrongCharsetNamesTheFileAndTheOption() {
    for (byte[] bytes :
        List.of("é\n".getBytes(ISO_8859_1), "a\n".getBytes(UTF_16), "a\n".getBytes(UTF_16LE))) {
      assertThatThrownBy(() -> read(bytes, UTF_8, KeyFormat.TEXT))
          .hasMessageContainingAll("keys.txt", "--encoding");
    }
  }

  @Test
  void theMarkOfUtf8RefutesAnotherCharset() {
    assertThatThrownBy(
            () ->
                read("\uFEFFa\n".getBytes(UTF_8), Charset.forName("windows-1252"), KeyFormat.TEXT))
        .hasMessageContainingAll("byte-order mark of UTF-8", "not windows-1252");
  }

  @Test
  void utf16ThatHidesTheLineEndsIsRefused() throws IOException {
    String keys = "key\n".repeat(1000);
    for (byte[] bytes : List.of(keys.getBytes(UTF_8), keys.getBytes(UTF_16LE))) {
      assertThatThrownBy(() -> read(bytes, UTF_16, KeyFormat.TEXT))
          .hasMessageContainingAll("keys.txt", "no line end", "byte-order mark");
    }
    assertThatThrownBy(() -> read(keys.getBytes(UTF_16), UTF_16LE, KeyFormat.TEXT))
        .hasMessageContaining("no line end");
    assertThat(read(keys.getBytes(UTF_16BE), UTF_16, KeyFormat.TEXT)).hasSize(1000);
    // U+4E0A holds the byte of a line feed.
    assertThat(read("上".getBytes(UTF_16), UTF_16, KeyFormat.TEXT)).containsExactly("e4b88a");
  }

  @Test
  void hexTakesEitherCaseAPrefixAndSpaces() throws IOException {
    assertThat(read("0aFf\n 0X0A ff \n  \n".getBytes(UTF_8), UTF_8, KeyFormat.HEX))
        .containsExactly("0aff", "0aff");
  }

  @Test
  void aNumberStandsForItsLittleEndianBytes() throws IOException {
    assertThat(
            read("010\n-1\n18446744073709551615\n0xA0B\n".getBytes(UTF_8), UTF_8, KeyFormat.LONG))
        .containsExactly("0a00000000000000", "f".repeat(16), "f".repeat(16), "0b0a000000000000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.5", "18446744073709551616", "-9223372036854775809", "0x"})
  void aBadNumberNamesItsLine(String number) {
    assertThatThrownBy(() -> read(("1\r\n\r\n" + number).getBytes(UTF_8), UTF_8, KeyFormat.LONG))
        .hasMessageContaining("keys.txt:3: '" + number + "'");
  }

  @Test
  void aLineMayCrossBuffersButNotTheLimit() throws IOException {
    assertThat(read("a".repeat(200_000).getBytes(UTF_8), UTF_8, KeyFormat.TEXT))
        .containsExactly("61".repeat(200_000));
    byte[] tooLong = "a".repeat(KeyFile.LONGEST_LINE + 1).getBytes(UTF_8);
    assertThatThrownBy(() -> read(tooLong, UTF_8, KeyFormat.TEXT))
        .hasMessageContainingAll("keys.txt:1", "limit");
  }

  private List<String> read(byte[] content, Charset charset, KeyFormat format) throws IOException {
    List<String> keys = new ArrayList<>();
    new KeyFile(
            Files.write(folder.resolve("keys.txt"), content),
            charset,
            format,
            KeyFile.KeyLayout.LINES)
        .forEach((key, line) -> keys.add(HexFormat.of().formatHex(key)));
    return keys;
  }
}
