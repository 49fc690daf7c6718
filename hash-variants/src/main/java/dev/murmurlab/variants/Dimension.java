package dev.murmurlab.variants;

import java.util.List;

/** One thing that a {@link Space} leaves open. A point gives each dimension one {@code long}. */
public sealed interface Dimension {
  /** The parameter, stage or mixer step that is open. */
  String name();

  /** A value as a person would write it in a file. */
  String label(long value);

  /** Whether a point may hold this value. */
  boolean contains(long value);

  /**
   * One of a list. The value is an index into it.
   *
   * @param name what is chosen
   * @param options numbers, mixers or stage texts
   */
  record Choice(String name, List<String> options) implements Dimension {
    /** Copies the options. */
    public Choice {
      options = List.copyOf(options);
    }

    @Override
    public String label(long value) {
      return options.get(Math.toIntExact(value));
    }

    @Override
    public boolean contains(long value) {
      return value >= 0 && value < options.size();
    }
  }

  /**
   * A whole number. The value is that number.
   *
   * @param name what is chosen
   * @param min the least value, at least 0
   * @param max the greatest value, inclusive
   */
  record Range(String name, int min, int max) implements Dimension {
    @Override
    public String label(long value) {
      return Long.toString(value);
    }

    @Override
    public boolean contains(long value) {
      return value >= min && value <= max;
    }
  }

  /**
   * Any pattern of bits. The value is that pattern, unsigned.
   *
   * @param name what is chosen
   * @param width 32 or 64
   * @param odd whether the lowest bit must be set
   */
  record Constant(String name, int width, boolean odd) implements Dimension {
    @Override
    public String label(long value) {
      return "0x" + Long.toHexString(value);
    }

    @Override
    public boolean contains(long value) {
      return (width == 64 || value >>> width == 0) && (!odd || (value & 1) == 1);
    }
  }
}
