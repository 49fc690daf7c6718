package dev.murmurlab.workbench.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThirdPartyNoticesTest {
  private static final Pattern DEPENDENCY =
      Pattern.compile("(?s)<dependency>.*?<artifactId>(.*?)</artifactId>.*?</dependency>");

  @ParameterizedTest
  @ValueSource(strings = {"pom.xml", "../battery/pom.xml", "../../hash-variants/pom.xml"})
  void everyLibraryThatTheJarBundlesIsNamed(String pom) throws IOException {
    List<String> libraries =
        DEPENDENCY
            .matcher(Files.readString(Path.of(pom)))
            .results()
            .filter(each -> !each.group().contains("<scope>test</scope>"))
            .map(each -> each.group(1))
            .filter(name -> !name.startsWith("murmurlab-"))
            .toList();

    assertThat(Resources.toString(Resources.getResource("META-INF/THIRD-PARTY-NOTICES.txt"), UTF_8))
        .contains(libraries);
  }
}
