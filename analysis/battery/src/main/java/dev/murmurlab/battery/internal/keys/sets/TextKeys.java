package dev.murmurlab.battery.internal.keys.sets;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeyConsumer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.nio.charset.StandardCharsets;

/** Pools of ASCII keys under one seed. */
public record TextKeys(Seeding seeding) {
  private static final byte[] SYMBOLS =
      ascii("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_");
  private static final int LONGEST_NUMBER = 16;

  /** Writes key number {@code index} over the one before, and returns its length. */
  private interface Writer {
    int write(byte[] key, int index);
  }

  private Pool pool(String name, int count, String template, int room, Writer writer) {
    return Pool.of(
        name,
        count,
        template.length() + room / 2,
        sink -> {
          byte[] key = KeyBuffer.allocate(template.length() + room);
          System.arraycopy(ascii(template), 0, key, MARGIN, template.length());
          for (int i = 0; i < count; i++) {
            sink.accept(key, writer.write(key, i), seeding.seed());
          }
        });
  }

  /** The integers from zero in decimal, between two fixed texts. */
  public Pool numbered(String name, String prefix, String suffix, int count) {
    byte[] end = ascii(suffix);
    return pool(
        name,
        count,
        prefix,
        LONGEST_NUMBER + end.length,
        (key, i) -> {
          int length = putDecimal(key, prefix.length(), i);
          System.arraycopy(end, 0, key, MARGIN + length, end.length);
          return length + end.length;
        });
  }

  /** The integers from zero in decimal, with zeros in front: as many as the length holds. */
  public Pool padded(int length, int count) {
    return pool(
        length + "-digit decimal numbers",
        (int) Math.min(count, Math.pow(10, length)),
        "0".repeat(length),
        0,
        (key, i) -> {
          for (int at = length - 1, rest = i; rest > 0; at--, rest /= 10) {
            key[MARGIN + at] = (byte) ('0' + rest % 10);
          }
          return length;
        });
  }

  /** The integers from zero in decimal, with commas between the thousands. */
  public Pool grouped(int count) {
    return pool("numbers with commas", count, "", LONGEST_NUMBER, TextKeys::putGrouped);
  }

  private static int putGrouped(byte[] key, int value) {
    if (value < 1000) {
      return putDecimal(key, 0, value);
    }
    int comma = putGrouped(key, value / 1000);
    // The leading 1 keeps the group's zeros, and then gives way to the comma.
    int length = putDecimal(key, comma, 1000 + value % 1000);
    key[MARGIN + comma] = ',';
    return length;
  }

  /** Consecutive IPv4 addresses from 10.0.0.0. */
  public Pool addresses(int count) {
    return pool(
        "IP addresses",
        count,
        "",
        LONGEST_NUMBER,
        (key, i) -> {
          int length = 0;
          for (int shift = 24; shift >= 0; shift -= 8) {
            length = putDecimal(key, length, (((10 << 24) + i) >>> shift) & 0xff);
            key[MARGIN + length++] = '.';
          }
          return length - 1;
        });
  }

  /** Time-based UUIDs from one machine: only the first eight digits change. */
  public Pool uuids(int count) {
    String template = "00000000-9dad-11d1-80b4-00c04fd430c8";
    return pool(
        "UUIDs",
        count,
        template,
        0,
        (key, i) -> {
          putSymbols(key, 0, 8, 4, seeding.salt() + i);
          return template.length();
        });
  }

  /** Four free characters at one place in fixed text; at most 2²⁴ keys. */
  public Pool affixed(int length, int position, int count) {
    return pool(
        length + " characters, free from " + position + " to " + (position + 3),
        Math.min(count, 1 << 24),
        randomText(length),
        0,
        (key, i) -> {
          putSymbols(key, position, 4, 6, i);
          return length;
        });
  }

  /** Random words of 5 to {@code longest} characters. */
  public Pool words(int longest, int count) {
    return pool(
        "random words of 5 to " + longest + " characters",
        count,
        "",
        longest,
        (key, i) -> {
          putSymbols(key, 0, 5, 6, Bits.shuffle(i, 30, seeding.salt()));
          long drawn = Bits.scramble(seeding.salt() + i);
          int length = 5 + (int) ((drawn >>> 33) % (longest - 4));
          for (int position = 5; position < length; position += 10) {
            putSymbols(key, position, 10, 6, Bits.scramble(drawn + position));
          }
          return length;
        });
  }

  /** Long strings of several lengths, with one of the first or last {@code reach} changed. */
  public Pool oneChanged(int shortest, int longest, int reach) {
    return Pool.of(
        BinaryKeys.lengths(shortest, longest) + " strings with one character changed",
        (longest - shortest + 1L) * 2 * reach * (SYMBOLS.length - 1),
        longest,
        sink -> {
          byte[] key = KeyBuffer.allocate(longest);
          System.arraycopy(ascii(randomText(longest)), 0, key, MARGIN, longest);
          for (int length = shortest; length <= longest; length++) {
            for (int place = -reach; place < reach; place++) {
              changeEachWay(sink, key, length, MARGIN + Math.floorMod(place, length));
            }
          }
        });
  }

  private void changeEachWay(KeyConsumer sink, byte[] key, int length, int index) {
    byte original = key[index];
    for (byte symbol : SYMBOLS) {
      if (symbol != original) {
        key[index] = symbol;
        sink.accept(key, length, seeding.seed());
      }
    }
    key[index] = original;
  }

  private String randomText(int length) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      text.append((char) SYMBOLS[(int) (Bits.scramble(seeding.salt() + i) >>> 58)]);
    }
    return text.toString();
  }

  private static void putSymbols(byte[] key, int position, int count, int bitsEach, long value) {
    for (int i = 0; i < count; i++) {
      int symbol = (int) (value >>> (bitsEach * i)) & ((1 << bitsEach) - 1);
      key[MARGIN + position + count - 1 - i] = SYMBOLS[symbol];
    }
  }

  /** Returns the position after the last digit. */
  private static int putDecimal(byte[] key, int position, int value) {
    int end = position + 1;
    for (long limit = 10; limit <= value; limit *= 10) {
      end++;
    }
    for (int at = end - 1, rest = value; at >= position; at--, rest /= 10) {
      key[MARGIN + at] = (byte) ('0' + rest % 10);
    }
    return end;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
