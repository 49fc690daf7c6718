package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  private static final Path FOLDER = Path.of("src/main/resources/dev/murmurlab/variants/catalogue");
  private static final List<Variant> ALL =
      Catalogue.names().stream().map(Catalogue::variant).toList();

  @Test
  void theIndexListsEveryFileUnderItsOwnName() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      assertThat(files.filter(file -> file.toString().endsWith(".toml")).toList())
          .hasSameSizeAs(ALL)
          .hasSizeGreaterThanOrEqualTo(40);
    }
    for (String name : Catalogue.names()) {
      assertThat(Variant.read(FOLDER.resolve(name + ".toml")).name()).isEqualTo(name);
    }
  }

  @Test
  void everyEntryIsADifferentHashAndSaysWhy() {
    assertThat(ALL.stream().map(Variant::fingerprint)).doesNotHaveDuplicates();
    assertThat(ALL)
        .allSatisfy(
            variant -> {
              assertThat(variant.description())
                  .endsWith(variant.description().contains("?") ? "?" : ".");
              assertThat(variant.changes().isEmpty()).isEqualTo(variant.parent().isEmpty());
            });
  }

  @Test
  void everyDefinitionStandsAlone() {
    for (Variant variant : ALL) {
      Variant again = Variant.parse(variant.definition(), "again");
      assertThat(again.parent()).isEmpty();
      assertThat(again.fingerprint()).isEqualTo(variant.fingerprint());
      assertThat(again.definition()).isEqualTo(variant.definition());
    }
  }

  @Test
  void aMistypedNameSuggestsTheNearest() {
    assertThatThrownBy(() -> Catalogue.variant("Murmur3_32"))
        .hasMessageEndingWith("did you mean 'murmur3-32'?");
  }

  @Test
  void costFollowsTheWorkThatAKeyNeeds() {
    Variant repaired = Catalogue.variant("murmur64a-repaired");
    assertThat(repaired.cost(16))
        .isGreaterThan(Catalogue.variant("repaired-one-multiply").cost(16))
        .isLessThan(Catalogue.variant("repaired-mx3").cost(16))
        .isEqualTo(Catalogue.variant("repaired-moremur").cost(16));
    // A block adds an XOR and a multiply to the chain, and 16 instructions with its load and loop.
    assertThat(repaired.cost(8008) - repaired.cost(8)).isEqualTo(1000 * (4 + 16 * 0.25));
  }
}
