package dev.murmurlab.workbench.internal.sweep;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The points that an unfinished sweep has graded.
 *
 * @param schema the version of this format
 * @param digest identifies the points and the conditions
 * @param pointsDone the first points, in order
 */
record SweepCheckpoint(int schema, String digest, List<Point> pointsDone) {
  static final int SCHEMA = 1;

  /**
   * The points in a checkpoint file, which must be of this very sweep; none if there is no file.
   */
  static List<Point> read(Path file, String digest) throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    SweepCheckpoint stored = Json.read(file, SCHEMA, SweepCheckpoint.class);
    if (!stored.digest.equals(digest)) {
      throw new InputException(
          file
              + " holds another, unfinished sweep; resume it with the same command, delete that file, or give another --out");
    }
    return stored.pointsDone;
  }
}
