package dev.murmurlab.workbench.internal.sweep;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** What a sweep's argument names, as a space: one with no dimensions for a plain variant. */
public record SweepSubject(String name, Space space) {
  /** Reads a variant's name, a variant or space file, or a mixer with open operands. */
  public static SweepSubject resolve(String argument) throws IOException {
    boolean known = Candidates.isKnown(argument) || Candidates.isUsersCode(argument);
    if (!known && new File(argument).isFile()) {
      Space space = Space.read(Path.of(argument));
      return new SweepSubject(space.name(), space);
    }
    // With each range at its end and each ? at 1, open operands read as a mixer of the right width.
    String closed = argument.replaceAll("\\d+\\s*\\.\\.\\s*", "").replace("?", "1");
    if (!known && Mixer.names().contains(argument.toLowerCase(Locale.ROOT))) {
      throw new InputException(
          "a mixer is swept by leaving operands open: write %s as '%s', with a range such as 20..40 for a shift"
              .formatted(argument, Mixer.parse(argument)));
    }
    if (Candidates.isMixer(closed)) {
      int width = Mixer.parse(closed).width();
      String file = "width = %d\nmixer = %s".formatted(width, Json.write(argument));
      return new SweepSubject(argument.strip(), Space.parse(file, "mixer"));
    }
    return new SweepSubject(
        argument, Space.parse(Candidates.variant(argument).definition(), argument));
  }
}
