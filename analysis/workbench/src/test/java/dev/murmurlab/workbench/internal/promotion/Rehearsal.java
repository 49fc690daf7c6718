package dev.murmurlab.workbench.internal.promotion;

import dev.murmurlab.variants.Catalogue;
import java.io.IOException;
import java.nio.file.Path;

/** Promotes a variant in the checkout that is named, with no trial, for .ci/rehearse-promotion. */
final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    Path project = Path.of(arguments[0]);
    FilterSource source = new FilterSource(project);
    source.append(
        source.latest() + 1,
        Catalogue.variant("murmur64a-repaired-2"),
        project.resolve("rehearsed.toml"));
  }
}
