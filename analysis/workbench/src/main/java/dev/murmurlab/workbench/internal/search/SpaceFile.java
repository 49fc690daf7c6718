package dev.murmurlab.workbench.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A space, with the text that it was read from and the argument that names it. */
public record SpaceFile(Space space, String text, String argument) {
  /** The spaces that come with Murmurlab. */
  public static final List<String> SHIPPED = List.of("murmur64", "lanes64", "mixer32", "mixer64");

  /** Reads a shipped space by its name, or any other from its file. */
  public static SpaceFile resolve(String argument) throws IOException {
    if (SHIPPED.contains(argument)) {
      String resource = "/dev/murmurlab/workbench/spaces/" + argument + ".toml";
      String text = Resources.toString(Resources.getResource(SpaceFile.class, resource), UTF_8);
      return new SpaceFile(Space.parse(text, argument), text, argument);
    }
    Path file = Candidates.file(argument, "space", SHIPPED);
    return new SpaceFile(Space.read(file), Files.readString(file), argument);
  }
}
