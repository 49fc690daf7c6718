package dev.murmurlab.workbench.internal.bias;

import dev.murmurlab.variants.Mixer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;

/**
 * A mixer's values on many cubes: a row for each corner of a cube, and a lane for each cube. A
 * 32-bit value is one word of its row and a 64-bit value two, the low half first.
 */
abstract sealed class CubeSlab {
  final List<RowPass> passes;
  final int[][] rows;

  private CubeSlab(Mixer mixer, int rowCount, int lanes) {
    this.passes = RowPass.of(mixer);
    this.rows = PaddedRows.allocate(rowCount, lanes * mixer.width() / Integer.SIZE);
  }

  static CubeSlab of(Mixer mixer, int rowCount, int lanes) {
    return mixer.width() == Integer.SIZE
        ? new Narrow(mixer, rowCount, lanes)
        : new Wide(mixer, rowCount, lanes);
  }

  /** Returns the rows, with the mix of {@code corners[lane] ^ (r << shift)} in row {@code r}. */
  abstract int[][] mix(long[] corners, int shift);

  private static final class Narrow extends CubeSlab {
    private final int[] narrowCorners;

    Narrow(Mixer mixer, int rowCount, int lanes) {
      super(mixer, rowCount, lanes);
      this.narrowCorners = new int[lanes];
    }

    @Override
    int[][] mix(long[] corners, int shift) {
      for (int lane = 0; lane < corners.length; lane++) {
        narrowCorners[lane] = (int) corners[lane];
      }
      for (int r = 0; r < rows.length; r++) {
        flip(narrowCorners, r << shift, rows[r]);
        for (RowPass pass : passes) {
          pass.apply(rows[r], corners.length);
        }
      }
      return rows;
    }

    private static void flip(int[] corners, int bits, int[] row) {
      for (int i = 0; i < corners.length; i++) {
        row[i] = corners[i] ^ bits;
      }
    }
  }

  private static final class Wide extends CubeSlab {
    private final long[] row;

    // Two views of the same bytes: two block copies split the values faster than a loop of casts,
    // which the JIT does not vectorise.
    private final LongBuffer values;
    private final IntBuffer halves;

    Wide(Mixer mixer, int rowCount, int lanes) {
      super(mixer, rowCount, lanes);
      ByteBuffer bytes = ByteBuffer.allocate(lanes * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      this.row = new long[lanes];
      this.values = bytes.asLongBuffer();
      this.halves = bytes.asIntBuffer();
    }

    @Override
    int[][] mix(long[] corners, int shift) {
      for (int r = 0; r < rows.length; r++) {
        flip(corners, (long) r << shift, row);
        for (RowPass pass : passes) {
          pass.apply(row, row.length);
        }
        values.put(0, row);
        halves.get(0, rows[r], 0, halves.capacity());
      }
      return rows;
    }

    private static void flip(long[] corners, long bits, long[] row) {
      for (int i = 0; i < corners.length; i++) {
        row[i] = corners[i] ^ bits;
      }
    }
  }
}
