package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.StaticFilter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A {@link StaticFilter}, through its public methods. It is sized for the keys that it gets. */
public final class RibbonFilter implements ComparedFilter {
  /** As docs/filter-format.md draws it. */
  private static final int HEADER_BYTES = 112;

  private StaticFilter.@Nullable Builder builder;
  private StaticFilter filter;

  public RibbonFilter(double rate) {
    builder = StaticFilter.builder(rate);
    filter = builder.build();
  }

  @Override
  public void add(byte[] key, int offset, int length) {
    open().add(key, offset, length);
  }

  @Override
  public void finish() {
    filter = open().build();
    builder = null;
  }

  private StaticFilter.Builder open() {
    if (builder == null) {
      throw new IllegalStateException("a static filter takes no keys once it is built");
    }
    return builder;
  }

  @Override
  public boolean mightContain(byte[] key, int offset, int length) {
    return filter.mightContain(key, offset, length);
  }

  @Override
  public String description() {
    return "a bumped ribbon, built once from all its keys, the promoted hash";
  }

  @Override
  public long memoryBytes() {
    return filter.bitSize() / Byte.SIZE;
  }

  @Override
  public long bitsSet() {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try {
      filter.writeTo(stored);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return BitSet.valueOf(ByteBuffer.wrap(stored.toByteArray(), HEADER_BYTES, (int) memoryBytes()))
        .cardinality();
  }

  /** Each key fixes log₂(1 / rate) bits, and each of those is a fair coin. */
  @Override
  public Theory theory() {
    double rate = filter.targetFpp();
    return new Theory(
        filter.bitSize(), keys -> keys * -Math.log(rate) / Math.log(2) / 2, keys -> rate);
  }
}
