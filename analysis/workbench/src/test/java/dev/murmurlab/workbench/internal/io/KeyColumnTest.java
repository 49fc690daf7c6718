package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.workbench.internal.io.KeyFile.KeyLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyColumnTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,email\n1,a@x\n2,\"b,\"\"c\"\"@x\"\n3,a@x\n",
        "\uFEFFid;Email\r\n1,5;a@x\r\n;\r\n\r\n2,5;\"b,\"\"c\"\"@x\"\r\n7;\r\n3;a@x",
        "email\tid\ra@x\t1\r\"b,\"\"c\"\"@x\"\t2\ra@x\t3\r",
        "sep=|\nid|email\n1|a@x\n2|\"b,\"\"c\"\"@x\"\n3|a@x\n",
        "email\nAs of May, 2026\n\nid,note, email \n1,\"two\nlines\",a@x\n2,,\"b,\"\"c\"\"@x\"\n3,,a@x\n",
        "Customers;;\n;;\n\"id\";\"email\";\n\"1\";\"a@x\";\n2;\"b,\"\"c\"\"@x\";\nid;email;\n3;a@x;\n",
        "email,,\nid,Email,n\n1,a@x,3\n2,\"b,\"\"c\"\"@x\",4\n3,a@x,5\n",
        "Column:,email,\nid,email,n\n1,a@x,3\n2,\"b,\"\"c\"\"@x\",4\n3,a@x,5\n",
        ",email\n0,a@x\n1,\"b,\"\"c\"\"@x\"\n2,a@x\n",
        "email\n\"a@x\"\n\"b,\"\"c\"\"@x\"\n\"a@x\"\n",
        "email\na@x\n\"b,\"\"c\"\"@x\"\na@x\n"
      })
  void anExportGivesItsColumnAndIsRefusedAsLines(String csv) throws IOException {
    assertThat(read(csv, named("email"))).containsExactly("a@x", "b,\"c\"@x", "a@x");
    assertThatThrownBy(() -> read(csv, KeyLayout.LINES))
        .hasMessageContainingAll("keys.csv: looks like CSV", "--column", "--verbatim");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "it's\nA\nsay \"hi\"\nZ \n",
        "http://a/?q=1,2\nhttp://b/;x\nhttp://c/1,2,3\nhttp://d/\nhttp://e/1,2\n",
        "{\"a\":1,\"b\":2}\n{\"a\":3,\"b\":4}\n",
        "\"exact phrase\"\ncats\ndogs, cheap\n",
        "only, one line\n"
      })
  void aListWithSomeCommasOrQuotesIsNoTable(String text) throws IOException {
    assertThat(read(text, KeyLayout.LINES)).isEqualTo(text.lines().toList());
  }

  @Test
  void verbatimTakesWhatLooksLikeCsvOrPadding() throws IOException {
    for (String text : List.of("a,1\nb,2\n", "a \nb \n", "  a\n  b\n")) {
      assertThatThrownBy(() -> read(text, KeyLayout.LINES)).hasMessageContaining("--verbatim");
      assertThat(read(text, new KeyLayout(null, false, true))).isEqualTo(text.lines().toList());
    }
    assertThat(read("id, name\n1, Al\n2, \"Bo, Jr\"\n", named("name")))
        .containsExactly("Al", "Bo, Jr");
    assertThatThrownBy(() -> read("id,name\n1, Al\n2, Bo\n", named("name")))
        .hasMessageContaining("its keys start with a space");
  }

  @Test
  void aNumberNeverLosesTheFirstRowUnasked() throws IOException {
    assertThat(read("u1;Al\nu2;Bo\n", named("2"))).containsExactly("Al", "Bo");
    String csv = "id,name\nu1,Al\nu2,Bo\n";
    assertThatThrownBy(() -> read(csv, named("2")))
        .hasMessageContainingAll("'id,name' looks like a header", "--header");
    assertThat(read("Staff,\n" + csv, new KeyLayout("2", true, false))).containsExactly("Al", "Bo");
    assertThat(read(csv, new KeyLayout("2", false, true))).containsExactly("name", "Al", "Bo");
  }

  @Test
  void whatIsAmbiguousOrBrokenIsNamed() {
    assertThatThrownBy(() -> read("id;name\n1;Al\n", named("mail")))
        .hasMessageEndingWith("no column named 'mail'; its first row has 'id', 'name'");
    assertThatThrownBy(() -> read("a,a\n1,2\n", named("a")))
        .hasMessageContaining("several columns");
    assertThatThrownBy(() -> read("1,2\n3,4\n", named("3"))).hasMessageContaining("1 to 2");
    assertThatThrownBy(() -> read("1,5;2\n3,5;4\n", named("1"))).hasMessageContaining("sep=;");
    assertThatThrownBy(() -> read("n,id\r\nAl,1\r\n\r\nBo, Jr,2\r\nCy,3\r\n", named("id")))
        .hasMessageContaining("keys.csv:4: the row has 3 cells, and the table 2");
    assertThatThrownBy(() -> read("n,id\nAl,1\n\"Bo,2\nCy,3\n", named("id")))
        .hasMessageContainingAll("keys.csv:3: not valid CSV", "quote");
    String open = "n,id\n\"" + "a\n".repeat(KeyFile.LONGEST_LINE / 2 + 100_000);
    assertThatThrownBy(() -> read(open, named("id"))).hasMessageContainingAll(":2:", "limit");
  }

  @Test
  void rowsPastTheHeadAreReadToo() throws IOException {
    assertThat(read("id,note\n" + "k,\"a\nb\"\n".repeat(20_000), named("note")))
        .hasSize(20_000)
        .containsOnly("a\nb");
  }

  @Test
  void theArgumentsReadTheSameKeysAgain() {
    KeyLayout layout = new KeyLayout("2", true, true);
    assertThat(
            String.join(" ", new KeyFile(Path.of("k"), UTF_8, KeyFormat.HEX, layout).arguments()))
        .isEqualTo("--keys k --key-format hex --column 2 --header --verbatim");
  }

  private static KeyLayout named(String column) {
    return new KeyLayout(column, false, false);
  }

  private List<String> read(String text, KeyLayout layout) throws IOException {
    List<String> keys = new ArrayList<>();
    new KeyFile(Files.writeString(folder.resolve("keys.csv"), text), UTF_8, KeyFormat.TEXT, layout)
        .forEach((key, cell) -> keys.add(new String(key, UTF_8)));
    return keys;
  }
}
